import { useEffect, useState } from "preact/hooks";
import { api } from "../../api";
import { language, t } from "../../i18n";
import { Button } from "../../parts/Button";
import { Segments } from "../../parts/fields";
import { complain } from "../../parts/Toast";
import type { Recap } from "../../protocol";
import { useMatch } from "../../room/table";
import { namesOf } from "../../room/words";
import { SideLeaders } from "../play/Along";
import { Podium } from "./Podium";
import { Race } from "./Race";
import { Highlights, Players, QuestionList } from "./Recap";
import { Tally } from "./Tally";

const TABS = ["race", "players", "questions", "night"] as const;

export function End() {
  const table = useMatch();
  const { roster, match, you, send } = table;
  const [recap, setRecap] = useState<Recap>();
  const [tab, setTab] = useState<(typeof TABS)[number]>("race");
  useEffect(() => {
    api<Recap>(`rooms/${roster.code}/recap?game=${match.number}`).then(setRecap, complain);
  }, [roster.code, match.number]);
  const winners = match.outcome?.winners ?? [];
  const own = you.people.length === 1 ? recap?.seats.find(({ seat }) => seat === you.people[0].seat) : undefined;
  return (
    <main class="end">
      <section class="end-podium stack">
        <h2>
          {winners.length
            ? t("log-game-over", { names: namesOf(table, winners), count: winners.length })
            : t("log-ended")}
        </h2>
        {own && <p>{t("your-rank", { rank: own.rank, count: recap?.seats.length ?? 0 })}</p>}
        {recap && <Podium recap={recap} festive={winners.length > 0} />}
        <SideLeaders />
        <div class="wrap">
          {you.host && (
            <>
              <Button look="primary big" icon="play" onClick={() => send({ do: "start" })}>
                {t("rematch")}
              </Button>
              <Button look="big" onClick={() => send({ do: "to_lobby" })}>
                {t("another-game")}
              </Button>
            </>
          )}
        </div>
        <div class="wrap">
          <a class="button small quiet" href={`api/rooms/${roster.code}/results.csv?language=${language}`} download>
            {t("download-results")}
          </a>
          {you.host && match.can_undo && (
            <Button look="small quiet" icon="undo" onClick={() => send({ do: "undo", epoch: match.epoch })}>
              {t("undo")}
            </Button>
          )}
        </div>
      </section>
      {recap && (
        <section class="panel end-recap stack">
          <Segments
            label={t("recap")}
            value={tab}
            options={TABS.filter((each) => each !== "night" || roster.results.length).map((each) => [
              each,
              t(`recap-${each}`),
            ])}
            onPick={setTab}
          />
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <div class="end-tab stack" tabIndex={0}>
            {tab === "race" && <Race recap={recap} />}
            {tab === "race" && <Highlights recap={recap} />}
            {tab === "players" && <Players recap={recap} />}
            {tab === "questions" && <QuestionList recap={recap} />}
            {tab === "night" && <Tally />}
          </div>
        </section>
      )}
    </main>
  );
}
