import { buildFigures } from "./figures";
import { box, folder, prop } from "./kit";

export function buildTown(): Instance {
	return folder("Town", [prop("Ground", box([420, 4, 420], [0, -2, 0], "8EE59B", { solid: true }))]);
}

export function buildTemplates(): Folder {
	return folder("Templates", [buildFigures()]);
}
