declare module "*.ink" {
  /** The story as JSON text, compiled by the plugin in vite.config.ts. */
  const json: string;
  export default json;
}
