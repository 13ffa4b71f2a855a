import type { BadgeId, QuestId } from "shared/Config/Quests";
import type { TextTable } from ".";

export const questNames: TextTable<QuestId> = {
	craftCases: { en: "Make {goal} cases", id: "Buat {goal} case" },
	delightFancy: { en: "Get 3 stars from a Fancy", id: "3 bintang dari Si Mewah" },
	useGlitter: { en: "Use glitter {goal} times", id: "Pakai glitter {goal} kali" },
	collectJar: { en: "Collect the tip jar", id: "Ambil isi toples tip" },
	likeCases: { en: "Like {goal} gallery cases", id: "Sukai {goal} case di galeri" },
	visitShop: { en: "Visit a shop", id: "Kunjungi satu toko" },
	threeStars: { en: "Get 3 stars {goal} times", id: "Raih 3 bintang {goal} kali" },
	beatTheClock: { en: "Earn {goal} speed bonuses", id: "Raih {goal} bonus cepat" },
	matchWishes: { en: "Match {goal} requests", id: "Penuhi {goal} permintaan" },
	rollPatterns: { en: "Roll {goal} patterns", id: "Gulirkan {goal} pola" },
	placeStickers: { en: "Place {goal} stickers", id: "Tempel {goal} stiker" },
	makeGlossy: { en: "Make {goal} glossy cases", id: "Buat {goal} case mengilap" },
	catchThief: { en: "Catch a thief", id: "Tangkap pencuri" },
	staffOrders: { en: "Staff finish {goal} cases", id: "Karyawan membuat {goal} case" },
	makeEars: { en: "Make {goal} cases with ears", id: "Buat {goal} case bertelinga" },
};

export const badgeNames: TextTable<BadgeId> = {
	openForBusiness: { en: "Open For Business!", id: "Toko Dibuka!" },
	firstSparkle: { en: "First Sparkle", id: "Kilau Pertama" },
	teamPlayer: { en: "Team Player", id: "Kerja Tim" },
	shopGuardian: { en: "Shop Guardian", id: "Penjaga Toko" },
	fashionFavorite: { en: "Fashion Favorite", id: "Idola Mode" },
	goldenOldies: { en: "Golden Oldies", id: "Lansia Emas" },
	bigSpendersChoice: { en: "Big Spender's Choice", id: "Pilihan Sultan" },
	biggerAndBetter: { en: "Bigger & Better", id: "Makin Besar" },
	galleryMaster: { en: "Gallery Master", id: "Ahli Galeri" },
	galleryStar: { en: "Gallery Star", id: "Bintang Galeri" },
	socialButterfly: { en: "Social Butterfly", id: "Si Paling Gaul" },
};

export const badgeHints: TextTable<BadgeId> = {
	openForBusiness: { en: "Finish an order", id: "Selesaikan satu pesanan" },
	firstSparkle: { en: "Sell a case with a pattern", id: "Jual case berpola" },
	teamPlayer: { en: "Hire someone", id: "Rekrut karyawan" },
	shopGuardian: { en: "Catch a thief", id: "Tangkap pencuri" },
	fashionFavorite: { en: "3 stars from {fancy} Fancy customers", id: "3 bintang dari {fancy} Pelanggan Mewah" },
	goldenOldies: { en: "Serve the Old Club", id: "Layani Klub Lansia" },
	bigSpendersChoice: { en: "Win a haggle", id: "Menangkan tawar-menawar" },
	biggerAndBetter: { en: "Make your shop bigger", id: "Perluas tokomu" },
	galleryMaster: { en: "Reach level {level}", id: "Capai level {level}" },
	galleryStar: { en: "Be in a week's top {rank}", id: "Masuk {rank} besar mingguan" },
	socialButterfly: { en: "Visit {shops} different shops", id: "Kunjungi {shops} toko berbeda" },
};

export const dailyText = {
	quests: { en: "Quests", id: "Misi" },
	today: { en: "Today's quests", id: "Misi hari ini" },
	badges: { en: "Badges", id: "Lencana" },
	claim: { en: "CLAIM", id: "AMBIL" },
	day: { en: "Day {day}", id: "Hari {day}" },
	allThree: { en: "Finish all of them for 💎 {gems} more!", id: "Selesaikan semua untuk 💎 {gems} lagi!" },
	allDone: { en: "All done! New quests come tomorrow.", id: "Semua selesai! Misi baru datang besok." },
	comeBack: { en: "Come back tomorrow for the next gift!", id: "Datang lagi besok untuk hadiah berikutnya!" },
	giftWaiting: { en: "Today's gift is here!", id: "Hadiah hari ini sudah datang!" },
	got: { en: "You got {gift}!", id: "Kamu dapat {gift}!" },
	boost: { en: "{minutes} min of 2x cash", id: "{minutes} menit uang 2x" },
	codes: { en: "Codes", id: "Kode" },
	codePrompt: { en: "Got a code? Type it here for a gift.", id: "Punya kode? Ketik di sini untuk hadiah." },
	codePlaceholder: { en: "Your code", id: "Kodemu" },
	redeem: { en: "REDEEM", id: "TUKAR" },
	typeFirst: { en: "Type a code first.", id: "Ketik kodenya dulu." },
} satisfies TextTable;
