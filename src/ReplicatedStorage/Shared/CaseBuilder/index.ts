/** Turns a recipe into a model for the world, or a picture for the screen. Both wear the same face. */
export { build } from "./cache";
export { drawCase, drawGloss, drawSticker, moveSticker } from "./face";
export { Layer } from "./gui";
export { backOf, buildModel, type Lod, screenOf } from "./model";
export { drawPattern } from "./patterns";
export { planOf } from "./plan";
export { glitterFall, patternWindow } from "./reveal";
