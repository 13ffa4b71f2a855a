/** What the buttons and prompts do. A bot in Studio, which cannot press a button, calls these. */
export { answerQuestion } from "client/State/confirm";
export { triggerPrompt } from "client/State/prompts";
export { closeMenu, dismissNews, endSweep } from "client/State/screens";
export * from "./album";
export * from "./gallery";
export * from "./orders";
export * from "./phone";
export * from "./quests";
export * from "./shop";
export * from "./staff";
export * from "./store";
export * from "./town";
