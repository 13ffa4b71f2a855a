import type React from "@rbxts/react";
import { playerState } from "client/State/player";
import { Icons, Palette, tint } from "client/UI/theme";
import { type Catalog, catalog } from "shared/Config/catalog";
import { Gallery } from "shared/Config/Gallery";
import { Tycoon } from "shared/Config/Tycoon";
import type { Text } from "shared/Locale";
import { galleryText } from "shared/Locale/gallery";
import { albumText, buildText, decorText, ordersText, settingsText, staffText } from "shared/Locale/phone";
import { visitText } from "shared/Locale/social";
import { dailyText } from "shared/Locale/quests";
import { storeText } from "shared/Locale/store";
import { Album, isJarFull } from "./Album";
import { Build, canBuild } from "./Build";
import { Codes } from "./Codes";
import { Decor } from "./Decor";
import { canEnter, GalleryApp } from "./Gallery";
import { Orders } from "./Orders";
import { canClaim, Quests } from "./Quests";
import { Settings } from "./Settings";
import { canTeach, Staff } from "./Staff";
import { Visit } from "./Visit";
import { Store } from "./Store";

// In the order of the home screen.
const rows = [
	{ id: "orders", icon: "📋", color: Palette.blue, name: ordersText.name, Screen: Orders },
	{ id: "build", icon: "🔨", color: Palette.guide, name: buildText.name, Screen: Build, hasDot: canBuild },
	{ id: "decor", icon: "🎨", color: Palette.pink, name: decorText.name, Screen: Decor },
	{
		id: "staff",
		icon: "👩",
		color: Palette.action,
		name: staffText.name,
		Screen: Staff,
		hasDot: canTeach,
		unlockLevel: Tycoon.byId.emp1.unlockLevel,
	},
	{ id: "album", icon: "📒", color: tint(Palette.gems, 0.3), name: albumText.name, Screen: Album, hasDot: isJarFull },
	{
		id: "gallery",
		icon: "🏆",
		color: tint(Palette.pink, 0.55),
		name: galleryText.name,
		Screen: GalleryApp,
		hasDot: canEnter,
		unlockLevel: Gallery.unlockLevel,
	},
	{ id: "visit", icon: "🚌", color: tint(Palette.action, 0.4), name: visitText.name, Screen: Visit },
	{
		id: "quests",
		icon: "🎯",
		color: tint(Palette.guide, 0.3),
		name: dailyText.quests,
		Screen: Quests,
		hasDot: canClaim,
	},
	{ id: "codes", icon: "🎁", color: tint(Palette.pink, 0.3), name: dailyText.codes, Screen: Codes },
	{ id: "store", icon: Icons.gems, color: tint(Palette.pink, 0.5), name: storeText.name, Screen: Store },
	{ id: "settings", icon: "🔧", color: tint(Palette.blue, 0.5), name: settingsText.name, Screen: Settings },
] as const;

export type AppId = (typeof rows)[number]["id"];

export interface App {
	readonly id: AppId;
	readonly icon: string;
	readonly color: Color3;
	readonly name: Text;
	/** `detail` is what `openPhone(app, detail)` was given. The back button clears it. */
	readonly Screen: (props: { readonly detail?: number }) => React.Element;
	readonly unlockLevel?: number;
	/** A selector: whether something is waiting in the app. */
	readonly hasDot?: () => boolean;
}

export const Apps: Catalog<App> = catalog<App>(rows);

export function hasAnyDot(): boolean {
	return Apps.all.some(({ hasDot, unlockLevel = 1 }) => playerState().level >= unlockLevel && hasDot?.() === true);
}
