import { fileURLToPath } from "node:url";
import envPaths from "env-paths";

/** The repository's root, which is also every command's working directory. */
export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Shared by every clone, so that a tool is built once for each machine. */
export const cacheDir = envPaths("phone-case-gallery", { suffix: "" }).cache;

export const releasePlace = { project: "default.project.json", file: "build/PhoneCaseGallery.rbxl" };
export const testPlace = { project: "test.project.json", file: "build/test.rbxl" };
