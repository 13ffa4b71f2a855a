import type { TextTable } from ".";

export const loadingText = {
	profile: { en: "Opening your save", id: "Membuka simpananmu" },
	plot: { en: "Finding your shop", id: "Mencari tokomu" },
	snapshot: { en: "Calling customers", id: "Memanggil pelanggan" },
	streaming: { en: "Stocking the shelves", id: "Menata rak" },
} satisfies TextTable;

export const hudText = {
	nextUnlock: { en: "Next: {name}", id: "Berikutnya: {name}" },
	prestigeStar: { en: "Prestige Star", id: "Bintang Prestise" },
	notSaving: { en: "Not saving", id: "Tidak tersimpan" },
	staffPaid: { en: "{name} earned {cash}!", id: "{name} dapat {cash}!" },
} satisfies TextTable;

export const promptText = {
	order: { en: "See order", id: "Lihat pesanan" },
	start: { en: "Make the case", id: "Buat case" },
	resume: { en: "Keep going", id: "Lanjutkan" },
	freestyle: { en: "Freestyle", id: "Kreasi bebas" },
	bench: { en: "Your bench", id: "Meja kerjamu" },
	collect: { en: "Collect {cash}", id: "Ambil {cash}" },
	jar: { en: "Tip jar", id: "Toples tip" },
	arrange: { en: "Show a case", id: "Pajang case" },
	rack: { en: "Your rack", id: "Rak pajanganmu" },
	train: { en: "Train", id: "Latih" },
} satisfies TextTable;

export const orderText = {
	makeIt: { en: "I'LL MAKE IT!", id: "AKU BUATKAN!" },
	anything: { en: "Surprise me!", id: "Beri aku kejutan!" },
	pair: { en: "2 × {device}", id: "2 × {device}" },
	freestyle: { en: "Freestyle", id: "Kreasi Bebas" },
	freestyleAbout: { en: "Make any case, just for your album!", id: "Buat case sesukamu untuk albummu!" },
	start: { en: "LET'S GO!", id: "AYO MULAI!" },
	unfinished: { en: "Your case is waiting!", id: "Case-mu menunggu!" },
	resume: { en: "KEEP GOING", id: "LANJUTKAN" },
	discard: { en: "THROW AWAY", id: "BUANG" },
	askDiscard: { en: "Throw this case away?", id: "Buang case ini?" },
	thiefGrab: { en: "Hey... what is he up to?", id: "Eh... dia mau apa?" },
	stopThief: { en: "STOP THIEF!", id: "TANGKAP MALING!" },
	offer: { en: "Fabulous! I'll pay you {cash} for it.", id: "Keren! Aku bayar {cash} untuk ini." },
	haggleOdds: {
		en: "Haggle: it may rise to {cash}, and it never drops.",
		id: "Tawar: bisa naik jadi {cash}, dan tidak akan turun.",
	},
	accept: { en: "DEAL!", id: "SETUJU!" },
	haggle: { en: "HAGGLE", id: "TAWAR" },
} satisfies TextTable;

export const newsText = {
	base: { en: "Case", id: "Case" },
	match: { en: "Just as asked", id: "Sesuai pesanan" },
	speed: { en: "Speedy", id: "Cepat" },
	offer: { en: "Offer ×{offer}", id: "Tawaran ×{offer}" },
	social: { en: "Friends bonus", id: "Bonus teman" },
	boost: { en: "Cash boost", id: "Boost uang" },
	xp: { en: "+{xp} XP", id: "+{xp} XP" },
	thiefCaught: { en: "Okay, okay! I'll pay!", id: "Iya, iya! Kubayar!" },
	thiefEscaped: { en: "He ran, but dropped some cash!", id: "Dia kabur, tapi uangnya jatuh!" },
	haggleWon: { en: "Fine, you win. Take more!", id: "Oke, kamu menang. Kutambah!" },
	haggleLost: { en: "Nope! My offer stands.", id: "Tidak! Tawaranku tetap." },
	nice: { en: "NICE!", id: "ASYIK!" },
	firstOfPair: { en: "+{cash} cash! Now make its twin.", id: "+{cash} uang! Sekarang buat kembarannya." },
	levelUp: { en: "LEVEL {level}!", id: "LEVEL {level}!" },
	awesome: { en: "AWESOME!", id: "KEREN!" },
	isNew: { en: "NEW", id: "BARU" },
	things: { en: "{count} new things", id: "{count} hal baru" },
	patterns: { en: "{count} patterns", id: "{count} pola" },
	stickers: { en: "{count} stickers", id: "{count} stiker" },
	prestige: { en: "PRESTIGE STAR {count}!", id: "BINTANG PRESTISE {count}!" },
	prestigeAbout: { en: "It shines on your shop's sign.", id: "Bintangnya bersinar di papan tokomu." },
	welcomeBack: { en: "Welcome back!", id: "Selamat datang lagi!" },
	jarEarned: { en: "In {time} away, your rack earned", id: "Selama {time} pergi, rakmu menghasilkan" },
	collect: { en: "COLLECT", id: "AMBIL" },
} satisfies TextTable;
