/**
 * Every position in the game. `Spots`, decor frames and routes are local to a plot: put `plotOrigin(plotId)` in front.
 * The origin is on the floor in the shop's doorway. +Z leads into the shop, and the expansion grows along +X and +Z.
 * A spot stands on the floor unless it says otherwise, and its LookVector is the way its person or thing faces.
 */
export * from "./decor";
export * from "./routes";
export * from "./shop";
export * from "./town";
