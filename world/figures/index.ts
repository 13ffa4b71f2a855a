import { castOf, scaleOf } from "shared/Config/Figures";
import { folder, type Pieces, prop, scaled } from "world/kit";
import { CHARACTERS } from "./characters";
import { TOWNSFOLK } from "./townsfolk";

function figure(name: string, pieces: Pieces): Model {
	return prop(name, scaled(scaleOf(name), pieces));
}

export function buildFigures(): Folder {
	const models = TOWNSFOLK.map((pieces, look) => figure(castOf("normal", look)[0], pieces));
	for (const [name, pieces] of pairs(CHARACTERS)) models.push(figure(name, pieces));
	return folder(
		"Figures",
		models.sort((a, b) => a.Name < b.Name),
	);
}
