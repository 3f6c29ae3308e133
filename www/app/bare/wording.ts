export const words = {
  title: "Triptych puzzle",
  noState: "This address names no puzzle. Copy the whole of the snippet from Share in the playground.",
  homework: (puzzle: string) => `Homework: ${puzzle}`,
  handInHow: "When you are done, press Copy and send the copied text to your teacher.",
  notSaved: "This browser will not save your moves. Copy the text below before you leave this page.",
  handIn: "To hand in",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "Press Ctrl+C.",
};
