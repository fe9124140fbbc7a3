import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import {
  type ReactNode,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useRef,
} from "react";
import type { Mistake } from "./draft.js";

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--accent)", fontWeight: "600" },
  { tag: [tags.comment, tags.punctuation, tags.special(tags.string)], color: "var(--faint-ink)" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%", fontSize: "0.8125rem" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55", scrollbarWidth: "thin" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", background: "var(--well)", color: "var(--faint-ink)" },
  ".cm-tooltip": { border: "1px solid var(--edge)", background: "var(--card)" },
});

export interface EditorHandle {
  readonly goTo: (mistake: Mistake) => void;
}

interface EditorProps {
  readonly ref: Ref<EditorHandle>;
  /** Read again only when `edition` changes. In between, the editor owns its text. */
  readonly text: string;
  readonly edition: number;
  /** Those of the text as it is now. Without any, the old marks follow the edits. */
  readonly mistakes: readonly Mistake[] | undefined;
  readonly onChange: (text: string) => void;
}

function clamped({ state }: EditorView, { from, to }: Mistake): { from: number; to: number } {
  return { from: Math.min(from, state.doc.length), to: Math.min(to, state.doc.length) };
}

export function Editor({ ref, text, edition, mistakes, onChange }: EditorProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const givenText = useEffectEvent(() => text);
  const onEdit = useEffectEvent((edited: string) => edited === text || onChange(edited));

  useEffect(() => {
    const created = new EditorView({
      parent: parent.current!,
      doc: givenText(),
      extensions: [
        [lineNumbers(), THEME, yaml(), syntaxHighlighting(COLOURS)],
        [history(), keymap.of([...defaultKeymap, ...historyKeymap])],
        EditorView.contentAttributes.of({ "aria-label": "The world, as YAML", tabindex: "0" }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) onEdit(update.state.doc.toString());
        }),
      ],
    });
    view.current = created;
    return () => created.destroy();
  }, []);

  // Replacing the text is an edit like any other, so undo brings the old text back.
  useEffect(() => {
    const { doc } = view.current!.state;
    if (doc.toString() === givenText()) return;
    const changes = { from: 0, to: doc.length, insert: givenText() };
    view.current!.dispatch({ changes, selection: { anchor: 0 }, scrollIntoView: true });
  }, [edition]);

  useEffect(() => {
    const editor = view.current!;
    const marks = mistakes?.map((mistake) => ({
      ...clamped(editor, mistake),
      severity: "error" as const,
      message: mistake.message,
    }));
    if (marks) editor.dispatch(setDiagnostics(editor.state, marks));
  }, [mistakes]);

  useImperativeHandle(ref, () => ({
    goTo(mistake) {
      const { from, to } = clamped(view.current!, mistake);
      view.current!.focus();
      view.current!.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    },
  }));

  return <div ref={parent} className="editor" />;
}
