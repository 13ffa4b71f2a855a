import { hallOfFame, makerName, theme, townEntries } from "client/State/gallery";
import { tr } from "client/State/language";
import { whole } from "client/UI/format";
import { themeIcons } from "client/UI/icons";
import { Icons, Palette, tint } from "client/UI/theme";
import { Square } from "shared/Config/Layout";
import { galleryText, squareText, themeNames } from "shared/Locale/gallery";
import type { CaseRecipe, TownCard, Winner } from "shared/Types";
import { CaseStand } from "./CaseStand";
import { letterPlaque, type Lines } from "./plaque";
import { surface } from "./surfaces";

const PLAQUE = { offset: new CFrame(0, 1.2, -0.7), width: 5, height: 1.8, range: 36 } as const;
const BANNER_RANGE = 90;

/** Frame n shows the entry of whoever has plot n. */
export function entryAt(plotId: number): TownCard | undefined {
	return townEntries().find((card) => card.plotId === plotId);
}

export function winnerAt(rank: number): Winner | undefined {
	const winners = hallOfFame();
	return typeIs(winners, "string") ? undefined : winners.find((winner) => winner.rank === rank);
}

export function likesLine({ likes, isLiked }: { readonly likes: number; readonly isLiked?: boolean }): string {
	return `${Icons.like} ${whole(likes)}${isLiked ? ` ${Icons.tick}` : ""}`;
}

function entryLines(plotId: number): Lines {
	const card = entryAt(plotId);
	return card ? [makerName(card), likesLine(card)] : [tr(squareText.emptyFrame), themeIcons[theme()]];
}

function winnerLines(rank: number): Lines {
	const winner = winnerAt(rank);
	if (!winner) return [tr(squareText.emptyHall), `#${rank}`];
	return [tr(galleryText.winner, { rank, name: makerName(winner) }), likesLine(winner)];
}

function hallBanner(): Lines {
	const detail = hallOfFame() === "unavailable" ? galleryText.unavailable : galleryText.lastWinners;
	return [`🏆 ${tr(galleryText.hallOfFame)}`, tr(detail)];
}

function themeBanner(): Lines {
	return [tr(galleryText.contest), `${themeIcons[theme()]} ${tr(themeNames[theme()])}`];
}

interface Row {
	readonly name: string;
	readonly feet: readonly CFrame[];
	readonly bays: readonly CFrame[];
	readonly color: Color3;
	readonly banner: () => Lines;
	/** Places count from 1. */
	readonly lines: (place: number) => Lines;
	readonly shown: (place: number) => { readonly recipe: CaseRecipe } | undefined;
}

function dress({ name, feet, bays, color, banner, lines, shown }: Row): CaseStand[] {
	const { offset, width, height } = Square.banner;
	for (const bay of bays)
		letterPlaque(surface(`${name}Banner`, bay.mul(offset), width, height, BANNER_RANGE), banner, color);
	return feet.map((foot, index) => {
		const place = index + 1;
		const plaque = surface(
			`${name}Plaque${place}`,
			foot.mul(PLAQUE.offset),
			PLAQUE.width,
			PLAQUE.height,
			PLAQUE.range,
		);
		letterPlaque(plaque, () => lines(place));
		return new CaseStand(`${name}${place}`, foot, () => shown(place)?.recipe);
	});
}

/** Letters the 16 frames, and returns their stands. */
export function dressFrames(): CaseStand[] {
	return [
		...dress({
			name: "Entry",
			feet: Square.entryFrames,
			bays: Square.entryBanners,
			color: tint(Palette.pink, 0.65),
			banner: themeBanner,
			lines: entryLines,
			shown: entryAt,
		}),
		...dress({
			name: "Winner",
			feet: Square.hallOfFameFrames,
			bays: Square.hallOfFameBanners,
			color: tint(Palette.guide, 0.4),
			banner: hallBanner,
			lines: winnerLines,
			shown: winnerAt,
		}),
	];
}
