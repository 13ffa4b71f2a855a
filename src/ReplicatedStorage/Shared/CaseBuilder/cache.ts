import { CaseDisplay } from "shared/Config/Devices";
import { packRecipe } from "shared/Rules/packedRecipe";
import type { CaseRecipe } from "shared/Types";
import { buildModel, type Lod } from "./model";

const originals = new Map<string, Model>();
/** Least recently used first. */
const recent: string[] = [];

/**
 * A new, anchored model of the case, with its back along the pivot's LookVector.
 * It has its device's size and pivots on the middle of the body; or, given `fit`, the whole silhouette fills a
 * square of that many studs round the pivot.
 */
export function build(recipe: CaseRecipe, lod: Lod, fit?: number): Model {
	const key = `${lod} ${fit} ${packRecipe(recipe)}`;
	let original = originals.get(key);
	if (original) {
		recent.remove(recent.indexOf(key));
	} else {
		original = buildModel(recipe, lod, fit);
		originals.set(key, original);
	}
	recent.push(key);
	if (recent.size() > CaseDisplay.cacheSize) {
		const oldest = recent.shift()!;
		originals.get(oldest)!.Destroy();
		originals.delete(oldest);
	}
	return original.Clone();
}

export function cachedModels(): number {
	return originals.size();
}
