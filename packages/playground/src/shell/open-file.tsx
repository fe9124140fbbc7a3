import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { messageOf } from "../wording.js";
import { Icon } from "./icon.js";
import { type TextFile, readTextFile } from "./text-file.js";

interface OpenFileProps {
  readonly label: string;
  readonly accept: string;
  readonly mostMegabytes: number;
  /** May throw, to refuse the file. */
  readonly onOpen: (file: TextFile) => void;
  readonly onRefuse: (reason: string) => void;
}

const DRAG_EVENTS = ["dragover", "dragleave", "drop"] as const;

/** A button that picks a file. A file may also be dropped anywhere on the page. */
export function OpenFile(props: OpenFileProps): ReactNode {
  const { label, accept, mostMegabytes, onOpen, onRefuse } = props;
  const picker = useRef<HTMLInputElement>(null);
  const [isDragging, setIsDragging] = useState(false);

  const open = (file: File | undefined): void => {
    if (!file) return;
    readTextFile(file, mostMegabytes)
      .then(onOpen)
      .catch((error: unknown) => onRefuse(`${file.name} was not opened. ${messageOf(error)}`));
  };
  const onDrag = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    // Otherwise the editor would also paste the file where it fell.
    event.stopPropagation();
    setIsDragging(event.type === "dragover");
    if (event.type === "drop") open(event.dataTransfer.files[0]);
  });
  useEffect(() => {
    const controller = new AbortController();
    const options = { capture: true, signal: controller.signal };
    for (const type of DRAG_EVENTS) addEventListener(type, (event) => onDrag(event), options);
    return () => controller.abort();
  }, []);

  return (
    <>
      <button onClick={() => picker.current!.click()}>
        <Icon name="open" /> {label}
      </button>
      <input
        ref={picker}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          open(target.files?.[0]);
          // Lets the same file be picked again once it has been edited.
          target.value = "";
        }}
      />
      {isDragging && <div className="drop-zone">Drop the file to open it</div>}
    </>
  );
}
