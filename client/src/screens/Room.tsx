import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { explain, t } from "../i18n";
import { WIDE } from "../navigation";
import { Notice } from "../parts/Notice";
import { toast } from "../parts/Toast";
import { preferences } from "../preferences";
import type { Setup } from "../protocol";
import { useAwake } from "../room/awake";
import { type Command, Link } from "../room/link";
import { takeFirstCommands } from "../room/opening";
import { useShow } from "../room/show";
import { type Table, TableContext } from "../room/table";
import { End } from "./end/End";
import { Header } from "./Header";
import { Join } from "./Join";
import { Lobby } from "./lobby/Lobby";
import { Announcer } from "./play/Announcer";
import { Play } from "./play/Play";
import { Requests } from "./Requests";

export function Room({ code }: { code: string }) {
  const screenOnly = new URLSearchParams(location.search).has("tv");
  const link = useMemo(() => new Link(code, screenOnly), [code, screenOnly]);
  const send = useMemo(
    () => async (command: Command) => {
      const refusal = await link.send(command);
      if (refusal) toast(explain(refusal));
      return !refusal;
    },
    [link],
  );
  useEffect(() => {
    takeFirstCommands(code).forEach(send);
    return () => link.close();
  }, [link, code, send]);
  const { welcome, view, roster, problem } = link;
  const show = useShow(view?.match, link.now);
  const joining =
    !!view && !view.you.people.length && !screenOnly && !preferences.watching.includes(code) && !view.you.host;
  const layout = !WIDE.matches || joining ? "phone" : view?.you.people.length ? "desk" : "tv";
  useAwake(layout === "tv");
  useLayoutEffect(() => {
    document.documentElement.className = view && !link.hopeless ? layout : "";
    return () => document.documentElement.removeAttribute("class");
  });
  if (!welcome || !view || !roster || link.hopeless) {
    return (
      <Notice text={problem ? explain(problem) : t("connecting")}>
        {problem && (
          <a class="button" href=".">
            {t("first-page")}
          </a>
        )}
      </Notice>
    );
  }
  const { match, you } = view;
  const setup = roster.setup as Required<Setup>;
  const game = welcome.games.find((each) => each.id === setup.game) ?? welcome.games[0];
  const table: Table = {
    welcome,
    roster,
    setup,
    game,
    match,
    you,
    layout,
    show,
    sending: link.sending,
    now: link.now,
    send,
  };
  const over = match?.ended || (match?.outcome && !show.playing);
  const trouble = problem ?? (view.trouble ? { reason: "storage", details: {} } : null);
  return (
    <TableContext.Provider value={table}>
      <div class={`room ${game.id}`} data-revision={view.revision}>
        <Header />
        <div class="banners" role="status">
          {trouble && <p class="banner trouble">{explain(trouble)}</p>}
          <Requests />
        </div>
        {joining ? <Join /> : !match ? <Lobby /> : over ? <End /> : <Play />}
        {match && !joining && <Announcer key={match.number} />}
      </div>
    </TableContext.Provider>
  );
}
