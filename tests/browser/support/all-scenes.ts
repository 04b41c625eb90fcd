// Every scene, for the tests that go through them all.

import { KNIGHTS_SCENES } from "./knights";
import { LEAGUE_PAGES, LEAGUE_SCENES } from "./league";
import { SCENARIO_SCENES } from "./scenarios";
import { GAME_SCENES, PAGE_SCENES, type Scene } from "./scenes";

const all = (mustFit: boolean, scenes: Record<string, Scene>) =>
  Object.entries(scenes).map(([name, scene]) => ({ name, scene, mustFit }));

/** A game's screen must fit whole, and a page may scroll down. */
export const ALL_SCENES: { name: string; scene: Scene; mustFit: boolean }[] = [
  ...all(false, PAGE_SCENES),
  ...all(true, { ...GAME_SCENES, ...KNIGHTS_SCENES, ...SCENARIO_SCENES }),
  ...all(false, LEAGUE_PAGES),
  ...all(true, LEAGUE_SCENES),
];
