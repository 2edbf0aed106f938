/** What the checks say about a card, and about a whole pack. */
import { useState } from "preact/hooks";
import { explain, has, languageName, t } from "../i18n";
import { Button } from "../parts/Button";
import { Icon } from "../parts/Icon";
import type { Finding, Findings, Summary } from "../protocol";
import { Busy } from "./Frame";
import { link } from "./place";
import { ask, packPath, useAnswer } from "./server";
import { Remark } from "./words";

const CHECKED_UNASKED = 5000;
const AT_FIRST = 6;

let latest: { version: string; found: Promise<Findings> } | undefined;

function findingsOf({ name, version }: Summary): Promise<Findings> {
  if (latest?.version !== version) {
    latest = { version, found: ask<Findings>(packPath(name, "/findings")) };
    latest.found.catch(() => (latest = undefined));
  }
  return latest.found;
}

export function AllClear({ text }: { text: string }) {
  return (
    <p class="lib-fine">
      <Icon name="tick" /> {text}
    </p>
  );
}

/** With a `pack`, each finding links to its cards, other than the one that is `open`. */
export function FindingList({ findings, pack, open }: { findings: Finding[]; pack?: Summary; open?: string }) {
  return (
    <ul class="stack tight">
      {findings.map(({ check, severity, message, cards = [], language }, n) => (
        <li key={n} class={`lib-finding ${severity}`}>
          <strong>
            {t(`lib-${severity}`)}
            {has(`lib-check-${check}`) && `: ${t(`lib-check-${check}`)}`}
            {language && pack?.languages.length !== 1 && ` (${languageName(language)})`}
          </strong>
          <Remark text={message} />
          {pack && (
            <span class="wrap">
              {cards
                .filter((card) => card !== open)
                .map((card, number, all) => (
                  <a key={card} href={link({ view: "edit", pack: pack.name, card })}>
                    {t("lib-open-question", { number: number + 1, count: all.length })}
                  </a>
                ))}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

/** A large pack takes a while to check, so there the owner asks for it. Findings about the `open` card come first. */
export function PackFindings({ pack, open }: { pack: Summary; open?: string }) {
  const [asked, setAsked] = useState("");
  const size = pack.trivia + pack.estimates;
  const wanted = size <= CHECKED_UNASKED || asked === pack.version || latest?.version === pack.version;
  if (!size) return null;
  return (
    <section class="panel stack tight">
      <h2>{t("lib-pack-check")}</h2>
      {wanted ? (
        <Report pack={pack} open={open} />
      ) : (
        <Button onClick={() => setAsked(pack.version)}>{t("lib-run-check")}</Button>
      )}
    </section>
  );
}

function Report({ pack, open }: { pack: Summary; open?: string }) {
  const { value, refusal, waiting } = useAnswer(pack.version, () => findingsOf(pack));
  const [shown, setShown] = useState(open === undefined ? AT_FIRST : AT_FIRST / 2);
  if (waiting) return <Busy text={t("lib-checking")} />;
  if (refusal || !value) return <p>{refusal && explain(refusal)}</p>;
  const about = ({ cards = [] }: Finding) => Number(cards.includes(open ?? ""));
  const findings = value.findings
    .filter((finding) => !about(finding) || finding.cards?.length !== 1)
    .sort((a, b) => about(b) - about(a));
  const hidden = Math.max(0, findings.length - shown);
  if (!findings.length) return <AllClear text={t("lib-pack-clear")} />;
  return (
    <>
      <FindingList findings={findings.slice(0, shown)} pack={pack} open={open} />
      {hidden > 0 && (
        <Button look="small" onClick={() => setShown(shown + 50)}>
          {t("lib-show-more", { count: hidden })}
        </Button>
      )}
      {value.total > value.findings.length && (
        <p class="hint">{t("lib-unlisted", { count: value.total - value.findings.length })}</p>
      )}
    </>
  );
}
