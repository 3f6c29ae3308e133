export const words = {
  title: "Triptych puzzle",
  noState: "This address names no puzzle. Copy the whole of the snippet from Share in the playground.",
  handIn: "To hand in",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "Press Ctrl+C.",
};
