import { render } from "preact";
import { App } from "./App";
import { loadLanguage } from "./i18n";
import { Stuck } from "./parts/Notice";
import { preferences } from "./preferences";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/home.css";
import "./styles/room.css";
import "./styles/lobby.css";
import "./styles/invite.css";
import "./styles/seats.css";
import "./styles/play.css";
import "./styles/card.css";
import "./styles/hand.css";
import "./styles/boards.css";
import "./styles/quizometer.css";
import "./styles/diagrams.css";
import "./styles/points.css";
import "./styles/estimating.css";
import "./styles/end.css";

const root = document.getElementById("app") as HTMLElement;

loadLanguage(preferences.language).then(
  () => render(<App />, root),
  // In English, since it is the messages that did not arrive.
  () => render(<Stuck text="Quizhall could not be loaded." action="Reload" />, root),
);
