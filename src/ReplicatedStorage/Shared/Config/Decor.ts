import { type Catalog, catalog } from "./catalog";

const slots = [
	{ id: "wallPaint", unlockLevel: 1, icon: "🎨", default: "wallPaint.cream" },
	{ id: "floor", unlockLevel: 1, icon: "🔲", default: "floor.pinkChecker" },
	{ id: "sign", unlockLevel: 1, icon: "🏪", default: "sign.classic" },
	{ id: "benchColor", unlockLevel: 2, icon: "🔨", default: "benchColor.wood" },
	{ id: "stool", unlockLevel: 2, icon: "💺" },
	{ id: "wallArt", unlockLevel: 3, icon: "🖼️" },
	{ id: "table", unlockLevel: 4, icon: "🍰" },
	{ id: "sofa", unlockLevel: 5, icon: "🛋️" },
	{ id: "register", unlockLevel: 5, icon: "💵", default: "register.classic" },
	{ id: "plantPot", unlockLevel: 6, icon: "🌵" },
	{ id: "trashBin", unlockLevel: 7, icon: "🗑️" },
	{ id: "statue", unlockLevel: 8, icon: "🗿", needsExpansion: true },
	{ id: "fishTank", unlockLevel: 10, icon: "🐠", needsExpansion: true },
	{ id: "neonSign", unlockLevel: 1, icon: "💡" },
	{ id: "drinksFridge", unlockLevel: 1, icon: "🥤" },
	{ id: "coffeeMachine", unlockLevel: 1, icon: "☕" },
	{ id: "sneakerStand", unlockLevel: 1, icon: "👟" },
	{ id: "arcadeCabinet", unlockLevel: 1, icon: "👾" },
	{ id: "handbagShelf", unlockLevel: 1, icon: "👜" },
	{ id: "lounge", unlockLevel: 1, icon: "👑" },
] as const;

const variants = [
	{ id: "wallPaint.cream", slot: "wallPaint", hex: "FFF1E0" },
	{ id: "wallPaint.pink", slot: "wallPaint", hex: "FFD1E6", cash: 80 },
	{ id: "wallPaint.mint", slot: "wallPaint", hex: "C8F5DF", cash: 80 },
	{ id: "wallPaint.sky", slot: "wallPaint", hex: "C9E8FF", cash: 110 },
	{ id: "wallPaint.lemon", slot: "wallPaint", hex: "FFF3AE", cash: 140 },
	{ id: "wallPaint.peach", slot: "wallPaint", hex: "FFD3B5", cash: 180 },
	{ id: "wallPaint.lavender", slot: "wallPaint", hex: "DCCFFF", cash: 220 },
	{ id: "wallPaint.coral", slot: "wallPaint", hex: "FF9E9E", cash: 260 },
	{ id: "wallPaint.midnight", slot: "wallPaint", hex: "5B5A9E", cash: 300 },
	{ id: "floor.pinkChecker", slot: "floor", hex: "FFC4E0" },
	{ id: "floor.wood", slot: "floor", hex: "E0A96D", cash: 100 },
	{ id: "floor.mintChecker", slot: "floor", hex: "A5EBCB", cash: 150 },
	{ id: "floor.stripes", slot: "floor", hex: "A9DAFF", cash: 200 },
	{ id: "floor.dots", slot: "floor", hex: "CDBBFF", cash: 260 },
	{ id: "floor.diner", slot: "floor", hex: "4A4466", cash: 330 },
	{ id: "floor.rainbow", slot: "floor", hex: "FFB58A", cash: 400 },
	{ id: "sign.classic", slot: "sign", hex: "FF8FC7" },
	{ id: "sign.wooden", slot: "sign", hex: "E0A96D", cash: 100 },
	{ id: "sign.cloud", slot: "sign", hex: "BFE3FF", cash: 200 },
	{ id: "sign.candy", slot: "sign", hex: "FF6B6B", cash: 320 },
	{ id: "sign.kitty", slot: "sign", hex: "FFB58A", cash: 450 },
	{ id: "sign.rainbow", slot: "sign", hex: "7BE0B0", cash: 600 },
	{ id: "sign.neon", slot: "sign", hex: "FF3EA5", gems: 90 },
	{ id: "sign.marquee", slot: "sign", hex: "D7263D", gems: 90 },
	{ id: "sign.gold", slot: "sign", hex: "FFC93C", vip: true },
	{ id: "benchColor.wood", slot: "benchColor", hex: "E0A96D" },
	{ id: "benchColor.pink", slot: "benchColor", hex: "FF8FC7", cash: 60 },
	{ id: "benchColor.blue", slot: "benchColor", hex: "7CC8FF", cash: 80 },
	{ id: "benchColor.mint", slot: "benchColor", hex: "7BE0B0", cash: 100 },
	{ id: "benchColor.lemon", slot: "benchColor", hex: "FFE45C", cash: 130 },
	{ id: "benchColor.grape", slot: "benchColor", hex: "8A4FD8", cash: 160 },
	{ id: "benchColor.cherry", slot: "benchColor", hex: "D7263D", cash: 200 },
	{ id: "stool.basic", slot: "stool", hex: "E0A96D", cash: 60 },
	{ id: "stool.cute", slot: "stool", hex: "FF6B6B", cash: 110 },
	{ id: "stool.premium", slot: "stool", hex: "9B5CFF", gems: 40 },
	{ id: "wallArt.sunrise", slot: "wallArt", hex: "FFB58A", cash: 150 },
	{ id: "wallArt.heart", slot: "wallArt", hex: "FF5FA2", cash: 200 },
	{ id: "wallArt.flowers", slot: "wallArt", hex: "FFE45C", cash: 260 },
	{ id: "wallArt.rainbow", slot: "wallArt", hex: "7CC8FF", cash: 330 },
	{ id: "wallArt.kitty", slot: "wallArt", hex: "B9A2FF", cash: 410 },
	{ id: "wallArt.space", slot: "wallArt", hex: "24325F", cash: 500 },
	{ id: "table.basic", slot: "table", hex: "E0A96D", cash: 180 },
	{ id: "table.cute", slot: "table", hex: "FF8FC7", cash: 320 },
	{ id: "table.premium", slot: "table", hex: "FFC93C", gems: 60 },
	{ id: "sofa.basic", slot: "sofa", hex: "7CC8FF", cash: 400 },
	{ id: "sofa.cute", slot: "sofa", hex: "FFB3D6", cash: 720 },
	{ id: "sofa.premium", slot: "sofa", hex: "22B3A6", gems: 80 },
	{ id: "register.classic", slot: "register", hex: "7CC8FF" },
	{ id: "register.retro", slot: "register", hex: "D7263D", cash: 400 },
	{ id: "register.pastel", slot: "register", hex: "B9A2FF", cash: 800 },
	{ id: "register.gold", slot: "register", hex: "FFC93C", gems: 90 },
	{ id: "plantPot.basic", slot: "plantPot", hex: "5CCB7A", cash: 300 },
	{ id: "plantPot.cute", slot: "plantPot", hex: "7BE0B0", cash: 540 },
	{ id: "plantPot.premium", slot: "plantPot", hex: "FFB3D6", gems: 60 },
	{ id: "trashBin.basic", slot: "trashBin", hex: "7CC8FF", cash: 250 },
	{ id: "trashBin.cute", slot: "trashBin", hex: "7BDB6E", cash: 450 },
	{ id: "trashBin.premium", slot: "trashBin", hex: "FF6B6B", gems: 50 },
	{ id: "statue.basic", slot: "statue", hex: "7CC8FF", cash: 900 },
	{ id: "statue.cute", slot: "statue", hex: "D9A066", cash: 1600 },
	{ id: "statue.premium", slot: "statue", hex: "FFC93C", gems: 120 },
	{ id: "fishTank.basic", slot: "fishTank", hex: "7CC8FF", cash: 2000 },
	{ id: "fishTank.cute", slot: "fishTank", hex: "FF8FC7", cash: 3600 },
	{ id: "fishTank.premium", slot: "fishTank", hex: "9B5CFF", gems: 150 },
	{ id: "neonSign.glowbug", slot: "neonSign", hex: "FF3EA5", gems: 60 },
	{ id: "drinksFridge.fizzwhizz", slot: "drinksFridge", hex: "FF6B6B", gems: 80 },
	{ id: "coffeeMachine.beanbunny", slot: "coffeeMachine", hex: "22B3A6", gems: 90 },
	{ id: "sneakerStand.zoomaroo", slot: "sneakerStand", hex: "FF8A3D", gems: 100 },
	{ id: "arcadeCabinet.blipblop", slot: "arcadeCabinet", hex: "8A4FD8", gems: 110 },
	{ id: "handbagShelf.poshpaws", slot: "handbagShelf", hex: "D99AA5", gems: 120 },
	{ id: "lounge.velvet", slot: "lounge", hex: "8A4FD8", vip: true },
] as const;

export type DecorSlotId = (typeof slots)[number]["id"];
export type DecorVariantId = (typeof variants)[number]["id"];
export type VariantOf<Slot extends DecorSlotId> = Extract<DecorVariantId, `${Slot}.${string}`>;

export interface DecorSlot {
	readonly id: DecorSlotId;
	readonly unlockLevel: number;
	readonly icon: string;
	readonly needsExpansion?: boolean;
	/** What every shop starts with. A slot without one may stand empty. */
	readonly default?: DecorVariantId;
}

/** It has one of `cash`, `gems` and `vip`, or none if it is its slot's default. */
export interface DecorVariant {
	readonly id: DecorVariantId;
	readonly slot: DecorSlotId;
	/** Its main colour. */
	readonly hex: string;
	readonly cash?: number;
	readonly gems?: number;
	readonly vip?: boolean;
}

export const DecorSlots: Catalog<DecorSlot> = catalog<DecorSlot>(slots);
export const DecorVariants: Catalog<DecorVariant> = catalog<DecorVariant>(variants);
