import { buildFigures } from "./figures";
import { folder, prop } from "./kit";
import { shopDesigns } from "./shop";

export { buildTown } from "./town";

function shopTemplates(): Folder {
	const templates: Model[] = [];
	for (const [name, pieces] of shopDesigns()) templates.push(prop(name, pieces));
	return folder(
		"Shop",
		templates.sort((a, b) => a.Name < b.Name),
	);
}

export function buildTemplates(): Folder {
	return folder("Templates", [shopTemplates(), buildFigures()]);
}
