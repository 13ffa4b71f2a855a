import type { TextTable } from ".";

export const plotText = {
	signTitle: { en: "{name}'s Cases", id: "Toko {name}" },
	level: { en: "Level {level}", id: "Level {level}" },
	build: { en: "Build", id: "Bangun" },
	hire: { en: "Hire", id: "Rekrut" },
} satisfies TextTable;
