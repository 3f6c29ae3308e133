// The build compiles each Fluent file; see www/scripts/fluent.js.
declare module "*.ftl" {
  const catalogue: import("../api/language.js").Catalogue;
  export default catalogue;
}
