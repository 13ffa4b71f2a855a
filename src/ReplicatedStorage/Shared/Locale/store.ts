import type { ItemId } from "shared/Config/Monetization";
import type { Text, TextTable } from ".";

export const storeText = {
	name: { en: "Store", id: "Toko" },
	gems: { en: "Gems", id: "Permata" },
	boosts: { en: "Boosts", id: "Boost" },
	passes: { en: "Passes: yours for ever", id: "Pass: milikmu selamanya" },
	patterns: { en: "Special patterns", id: "Pola spesial" },
	robux: { en: "{robux} Robux", id: "{robux} Robux" },
	pretend: { en: "TRY FREE", id: "COBA" },
	priceFailed: { en: "RETRY", id: "ULANGI" },
	owned: { en: "Yours!", id: "Milikmu!" },
	noThanks: { en: "NO THANKS", id: "TIDAK DULU" },
	thanks: { en: "{name}: thank you!", id: "{name}: terima kasih!" },
	gemBoost: { en: "Boost for gems", id: "Boost pakai permata" },
	gemBoostAsk: { en: "Get 2x cash for {minutes} minutes?", id: "Mau uang 2x selama {minutes} menit?" },
	doubleFor: { en: "2x, {time}", id: "2x, {time}" },
	boostLeft: { en: "2x cash: {time}", id: "Uang 2x: {time}" },
	partyLeft: { en: "2x party: {time}", id: "Pesta 2x: {time}" },
	saving: { en: "Saving", id: "Menyimpan" },
} satisfies TextTable;

const gemPack: Text = { en: "{gems} gems", id: "{gems} permata" };
const gemUses: Text = { en: "For special decor, patterns and boosts", id: "Untuk dekor spesial, pola, dan boost" };

export const itemNames: TextTable<ItemId> = {
	vip: { en: "VIP Studio", id: "Studio VIP" },
	doubleCash: { en: "2x Cash", id: "Uang 2x" },
	doubleXp: { en: "2x XP", id: "XP 2x" },
	wideSpray: { en: "Wide Spray", id: "Semprotan Lebar" },
	powerBuffer: { en: "Power Buffer", id: "Pemoles Kuat" },
	magicWipe: { en: "Magic Wipe", id: "Lap Ajaib" },
	goldenTools: { en: "Golden Tools", id: "Alat Emas" },
	biggerRack: { en: "Bigger Gallery Rack", id: "Rak Galeri Besar" },
	nightShift: { en: "Night Shift", id: "Jaga Malam" },
	gems80: gemPack,
	gems250: gemPack,
	gems650: gemPack,
	gems1500: gemPack,
	starterPack: { en: "Starter Pack", id: "Paket Pemula" },
	boost: { en: "Boost", id: "Boost" },
	cashParty: { en: "Cash Party", id: "Pesta Uang" },
};

export const itemEffects: TextTable<ItemId> = {
	vip: {
		en: "+{vipBonus} cash, a VIP tag, a gold sign, a lounge, one more rack slot and {vipStickers} stickers on a case",
		id: "Uang +{vipBonus}, tanda VIP, papan emas, lounge, satu slot rak lagi, dan {vipStickers} stiker per case",
	},
	doubleCash: { en: "Every order pays double", id: "Semua pesanan dibayar dobel" },
	doubleXp: { en: "Level up twice as fast", id: "Naik level dua kali lebih cepat" },
	wideSpray: { en: "Paint more with each stroke", id: "Sekali semprot lebih luas" },
	powerBuffer: { en: "Smooth twice as fast", id: "Menghaluskan 2x lebih cepat" },
	magicWipe: { en: "Any stain goes in one wipe", id: "Noda hilang sekali usap" },
	goldenTools: { en: "Gold tools with a sparkly trail", id: "Alat emas yang berkilau" },
	biggerRack: { en: "{rackSlots} more slots that earn tips", id: "{rackSlots} slot lagi untuk dapat tip" },
	nightShift: {
		en: "Tips for {nightHours} hours away, not {jarHours}",
		id: "Tip terisi {nightHours} jam, bukan {jarHours}",
	},
	gems80: gemUses,
	gems250: gemUses,
	gems650: gemUses,
	gems1500: gemUses,
	starterPack: {
		en: "{gems} gems, the {pattern} pattern and {minutes} minutes of 2x cash",
		id: "{gems} permata, pola {pattern}, dan uang 2x selama {minutes} menit",
	},
	boost: { en: "2x cash for {minutes} minutes of play", id: "Uang 2x selama {minutes} menit main" },
	cashParty: { en: "2x cash for the whole town, {minutes} min", id: "Uang 2x untuk sekota, {minutes} mnt" },
};
