import type { TextTable } from ".";

export const commonText = {
	yes: { en: "YES!", id: "YA!" },
	no: { en: "NO", id: "TIDAK" },
	spend: { en: "SPEND {gems}", id: "PAKAI {gems}" },
	youHaveGems: { en: "You have {gems} gems.", id: "Kamu punya {gems} permata." },
	glossy: { en: "Glossy", id: "Mengilap" },
	matte: { en: "Matte", id: "Doff" },
	patternColor: { en: "in {color}", id: "warna {color}" },
	level: { en: "Level {level}", id: "Level {level}" },
	thousands: { en: ",", id: "." },
	decimalMark: { en: ".", id: "," },
	minutes: { en: "{minutes} min", id: "{minutes} menit" },
	hours: { en: "{hours} h", id: "{hours} jam" },
} satisfies TextTable;
