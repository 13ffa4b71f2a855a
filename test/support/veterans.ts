import { TIPS } from "shared/Config/Tips";
import type { AlbumCase, PlayerData } from "shared/Types";
import type { World } from "test/engine";
import { randomRecipe, sampleEmployee, saveAt, tycoonUpTo } from "./samples";

export function sampleAlbum(size: number): Pick<PlayerData, "album" | "nextCaseId"> {
	const random = new Random(5);
	const album: AlbumCase[] = [];
	for (const id of $range(1, size)) album.push({ id, recipe: randomRecipe(random), starred: id % 7 === 0 });
	return { album, nextCaseId: size + 1 };
}

/** The save of a player who has built all that this level offers, and whom the guide has nothing more to tell. */
export function veteranSave(level: number, changes: Partial<PlayerData> = {}): PlayerData {
	const seenTips: Record<string, boolean> = {};
	for (const tip of TIPS) seenTips[tip] = true;
	return { ...saveAt(level, tycoonUpTo(level)), seenTips, ...changes };
}

/** A busy shop, with something to show in every app. */
export function thrivingSave(world: World, awaySec = 0): PlayerData {
	const { album, nextCaseId } = sampleAlbum(12);
	const favourite: AlbumCase = {
		id: nextCaseId,
		starred: true,
		recipe: {
			v: 1,
			device: "aphone",
			shape: "kittyEars",
			baseColor: "lavender",
			finish: "glossy",
			pattern: "hearts",
			patternColor: "snowWhite",
			stickers: [{ id: "strawberry", u: 0.5, v: 0.7, s: 1.2, r: 10 }],
		},
	};
	return veteranSave(7, {
		xp: 410,
		cash: 1180,
		gems: 95,
		employees: [
			sampleEmployee({ skills: { pattern: true, sticker: true }, speed: 2 }),
			sampleEmployee({ name: "Nara", skills: { pattern: true, sticker: true } }),
		],
		album: [...album, favourite],
		nextCaseId: nextCaseId + 1,
		display: [favourite.id, 11, 9, 0, 0, 0, 0, 0, 0],
		equipped: favourite.id,
		tipJar: { amount: 86, lastTick: math.floor(world.unixTime()) - awaySec },
	});
}
