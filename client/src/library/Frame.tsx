/** What the library's pages have in common: a heading, the way back, and the offer to undo. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { changed } from "../changes";
import { explain, t } from "../i18n";
import { Button } from "../parts/Button";
import { complain } from "../parts/Toast";
import type { Reason } from "../protocol";
import { here, pageKey } from "./place";

interface Props {
  title: string;
  back?: [href: string, words: string];
  /** Under the title. */
  detail?: ComponentChildren;
  /** Beside the title. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Frame({ title, back, detail, actions, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    const before = document.title;
    document.title = `${title} · Quizhall`;
    return () => {
      document.title = before;
    };
  }, [title]);
  return (
    <main class="stack">
      <div class="lib-head">
        <div>
          {back && (
            <a class="lib-back" href={back[0]}>
              <span aria-hidden="true">‹ </span>
              <bdi>{back[1]}</bdi>
            </a>
          )}
          <h1 ref={heading} tabIndex={-1} dir="auto">
            {title}
          </h1>
          {detail && <p class="lib-detail">{detail}</p>}
        </div>
        {actions && <div class="wrap">{actions}</div>}
      </div>
      {children}
    </main>
  );
}

export function toShelf(): [string, string] {
  return ["#", t("library")];
}

/** Stands in for a page that has not come yet, or cannot. */
export function Pending({ refusal }: { refusal?: Reason }) {
  if (refusal) return <Frame title={explain(refusal)} back={toShelf()} />;
  return (
    <main>
      <Busy text={t("lib-loading")} />
    </main>
  );
}

export function Busy({ text }: { text: string }) {
  return (
    <p class="lib-busy" role="status">
      {text}
    </p>
  );
}

let latest: { page: string; text: string; undo?: () => Promise<unknown> } | undefined;

/** Says what has just been done. It stays for as long as the page does, so there is no hurry to undo. */
export function announce(text: string, undo?: () => Promise<unknown>): void {
  latest = text ? { page: pageKey(here()), text, undo } : undefined;
  changed();
}

export function Announcement() {
  if (latest?.page !== pageKey(here())) latest = undefined;
  const undo = latest?.undo;
  return (
    <div class="lib-done" role="status">
      {latest && (
        <div>
          <span>{latest.text}</span>
          {undo && (
            <Button look="small" icon="undo" onClick={() => undo().then(() => announce(t("lib-undone")), complain)}>
              {t("undo")}
            </Button>
          )}
          <Button look="small" icon="close" label={t("close")} onClick={() => announce("")} />
        </div>
      )}
    </div>
  );
}
