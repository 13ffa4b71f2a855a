import type { TextTable } from ".";

export type KickReason = "townFull" | "loadFailed" | "newerSave" | "damagedSave" | "sessionStolen";

export const kickText: TextTable<KickReason> = {
	townFull: {
		en: "All the shops in this town are taken. Join again to get one in another town!",
		id: "Semua toko di kota ini sudah terisi. Masuk lagi untuk mendapat toko di kota lain!",
	},
	loadFailed: {
		en: "We couldn't load your shop. It is safe: please join again in a minute.",
		id: "Tokomu belum bisa dimuat. Datamu aman: coba masuk lagi sebentar lagi.",
	},
	newerSave: {
		en: "The game was just updated. Join again to get the new version!",
		id: "Game baru saja diperbarui. Masuk lagi untuk mendapat versi baru!",
	},
	damagedSave: {
		en: "We couldn't read your shop, so we left it untouched. Please tell the game's creators.",
		id: "Tokomu tidak bisa dibaca, jadi kami tidak mengubahnya. Tolong beri tahu pembuat game.",
	},
	sessionStolen: {
		en: "Your shop was opened somewhere else. Join again to keep playing here.",
		id: "Tokomu dibuka di tempat lain. Masuk lagi untuk lanjut bermain di sini.",
	},
};
