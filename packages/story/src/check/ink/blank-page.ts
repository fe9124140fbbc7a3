import { Page } from "../../ink/page.js";

/** A page that builds a story's strings, which can steer it, and skips the text that it only shows. */
export class BlankPage extends Page {
  override write(text: string): void {
    if (this.drafts.length > 1) super.write(text);
  }

  override writeValue(text: string): void {
    if (this.drafts.length > 1) super.writeValue(text);
  }

  override glue(): void {
    if (this.drafts.length > 1) super.glue();
  }

  override finish(): void {}
}
