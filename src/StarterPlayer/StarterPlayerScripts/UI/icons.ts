import type { CustomerId } from "shared/Config/Customers";
import type { DeviceId } from "shared/Config/Devices";
import type { ThemeId } from "shared/Config/Gallery";
import type { PatternId } from "shared/Config/Patterns";
import type { ShapeId } from "shared/Config/Shapes";
import type { StepId } from "shared/Config/Steps";
import type { TycoonId } from "shared/Config/Tycoon";

type IconTable<Id extends string> = Readonly<Record<Id, string>>;

export const deviceIcons: IconTable<DeviceId> = {
	aphone: "📱",
	samsam: "📲",
	earpod: "🎧",
	tablet: "📓",
	macbook: "💻",
};

export const shapeIcons: IconTable<ShapeId> = {
	slim: "📱",
	bumper: "🏈",
	bunnyEars: "🐰",
	kittyEars: "🐱",
	roundShell: "🐚",
	bearEars: "🐻",
	folio: "📖",
	slimBumper: "🔲",
	hardShell: "🐢",
	bumperCorners: "🔳",
};

export const patternIcons: IconTable<PatternId> = {
	glitterSprinkle: "✨",
	polkaDots: "🐞",
	stripes: "💈",
	holoGlitter: "💠",
	hearts: "💕",
	stars: "🌠",
	checkerboard: "🏁",
	neonGrid: "🌐",
	marbleSwirl: "🌀",
};

export const stepIcons: IconTable<StepId> = {
	shape: "📐",
	paint: "🎨",
	smooth: "💨",
	glossy: "🌟",
	pattern: "✨",
	sticker: "🍓",
	clean: "💦",
};

export const customerIcons: IconTable<CustomerId> = {
	normal: "😊",
	fancy: "😎",
	thief: "😼",
	oldClub: "👵",
	richKid: "🤑",
};

export const tycoonIcons: IconTable<TycoonId> = {
	patternShelf: stepIcons.pattern,
	emp1: "👩",
	stickerStock: stepIcons.sticker,
	glossyShelf: stepIcons.glossy,
	emp2: "👧",
	waitingExpand: "🏠",
	emp3: "👦",
};

export const themeIcons: IconTable<ThemeId> = {
	pastelDream: "🌸",
	outerSpace: "🚀",
	sweetTreats: "🍩",
	underTheSea: "🐠",
	animalFriends: "🐰",
	neonNights: "🌃",
	flowerGarden: "🌻",
	royalSparkle: "👑",
	sunnyBeach: "🌴",
	cozyWinter: "⛄",
	rainbowParty: "🌈",
	blackAndWhite: "🐼",
};
