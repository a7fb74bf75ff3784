import { useEffect } from "preact/hooks";
import { backend, useAnswer } from "../../../core/backend/index.ts";
import { Dialog } from "../../../core/controls/Dialog.tsx";
import { Icon } from "../../../core/controls/Icon.tsx";
import { download } from "../../../core/download.ts";
import { t } from "../../../core/language/i18n.ts";
import { FONT, type Pen } from "../../../graphics/canvas/pen.ts";
import { useTableClub } from "../../club/context.tsx";
import { useTable } from "../../table/context.ts";
import { describe, posterOf } from "./evening.ts";
import { paintPoster } from "./poster.ts";

const JPEG = { type: "image/jpeg", quality: 0.92 };

function asJpeg(canvas: Pen["canvas"]): Promise<Blob> {
  if ("convertToBlob" in canvas) return canvas.convertToBlob(JPEG);
  return new Promise((resolve, reject) =>
    canvas.toBlob((image) => image ? resolve(image) : reject(new Error()), JPEG.type, JPEG.quality)
  );
}

function usePicture() {
  const { code, step, view } = useTable();
  const club = useTableClub().data ?? null;
  const answer = useAnswer(async () => {
    const [story, listed] = await Promise.all([
      backend.story(code, step),
      backend.describeTable(code),
      // If the font fails to load, the picture is drawn in the fallback font.
      document.fonts.load(`800 1em ${FONT}`).catch(() => {}),
    ]);
    const poster = posterOf(
      view,
      story,
      club,
      club?.played ?? listed?.updated ?? Date.now() / 1000,
    );
    const image = await asJpeg(paintPoster(poster));
    const file = new File([image], `galoppo-${code}.jpg`, { type: image.type });
    return { file, url: URL.createObjectURL(file), words: describe(poster) };
  }, [club]);
  const url = answer.data?.url;
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);
  return answer;
}

function Send({ file }: { file: File }) {
  const save = () => download(Promise.resolve(file), file.name, file.type);
  // Sharing needs a secure context, which a home network is not.
  const sharing = navigator.canShare?.({ files: [file] });
  const share = () =>
    navigator.share({ files: [file] }).catch((error) =>
      error.name === "AbortError" ? undefined : save()
    );
  return (
    <div class="dialog-foot row centre">
      <button type="button" class="primary big" onClick={sharing ? share : save}>
        <Icon name={sharing ? "open" : "save"} />
        {t(sharing ? "picture.share" : "picture.save")}
      </button>
      {!sharing && <small class="for-touch">{t("picture.hold")}</small>}
    </div>
  );
}

/** The picture is an `img` instead of a canvas, so that a long press offers to save or send it. */
export function PictureDialog({ onClose }: { onClose: () => void }) {
  const { data, refusal } = usePicture();
  return (
    <Dialog title={t("picture.title")} onClose={onClose}>
      {data
        ? (
          <>
            <img class="keepsake" src={data.url} alt={data.words} />
            <Send file={data.file} />
          </>
        )
        : <p role="status">{refusal ? `${t("picture.failed")} ${refusal.text}` : "…"}</p>}
    </Dialog>
  );
}
