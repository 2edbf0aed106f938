import { useLayoutEffect, useState } from "preact/hooks";
import { GAMES } from "../../games";
import { t } from "../../i18n";
import { Button } from "../../parts/Button";
import { Dialog } from "../../parts/Dialog";
import type { IconName } from "../../parts/Icon";
import type { Command } from "../../room/link";
import { isHere, seatName, useMatch } from "../../room/table";
import { waitOf } from "../../room/words";

/** In the header on a wide screen. On a phone it is in a dialog, which `done` closes. */
export function HostTools({ compact, done }: { compact?: boolean; done?: () => void }) {
  const table = useMatch();
  const { match, roster, game } = table;
  const [asking, setAsking] = useState<"go-on" | "skip">();
  // A dialog is about the wait in which it was opened, and must not close the next.
  useLayoutEffect(() => setAsking(undefined), [match.moment]);
  const give = (command: Command) => {
    table.send(command);
    setAsking(undefined);
    done?.();
  };
  const tool = (id: string, icon: IconName, onClick: () => void, disabled = false) => (
    <Button
      look={done ? "" : "small quiet"}
      icon={icon}
      label={t(id)}
      disabled={disabled || table.sending}
      onClick={onClick}
    >
      {!compact && t(id)}
    </Button>
  );
  const awaited = [...new Set(match.waiting.map((wait) => wait.seat))].filter(
    (seat) => seat >= 0 && !roster.chairs[seat].bot,
  );
  const skip = (card: string) => give({ do: "skip", card });
  return (
    <>
      {tool(match.paused_at ? "resume" : "pause", match.paused_at ? "play" : "pause", () =>
        give({ do: "pause", paused: !match.paused_at }),
      )}
      {tool("undo", "undo", () => give({ do: "undo", epoch: match.epoch }), !match.can_undo)}
      {tool(
        "skip-question",
        "swap",
        () => (match.cards.length > 1 ? setAsking("skip") : skip(match.cards[0].tag)),
        !match.cards.length,
      )}
      {tool("go-on", "onward", () => setAsking("go-on"))}
      {asking === "skip" && (
        <Dialog title={t("skip-question")} onClose={() => setAsking(undefined)}>
          {match.cards.map((card) => (
            <Button key={card.tag} onClick={() => skip(card.tag)}>
              {GAMES[game.id].cardName(table, card.slot)}
            </Button>
          ))}
        </Dialog>
      )}
      {asking === "go-on" && (
        <Dialog title={t("go-on")} onClose={() => setAsking(undefined)}>
          <p>{waitOf(table, { ...match, paused_at: null })}</p>
          <p class="hint">{t("go-on-hint")}</p>
          <Button look="primary" onClick={() => give({ do: "go_on", moment: match.moment })}>
            {t("go-on-now")}
          </Button>
          {awaited
            .filter((seat) => !isHere(table, roster.chairs[seat].captain))
            .map((seat) => (
              <Button
                key={seat}
                icon="robot"
                onClick={() => give({ do: "stand_in", chair: roster.chairs[seat].id, bot: true })}
              >
                {t("stand-in-for", { name: seatName(table, seat) })}
              </Button>
            ))}
        </Dialog>
      )}
    </>
  );
}
