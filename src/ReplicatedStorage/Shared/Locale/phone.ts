import type { TextTable } from ".";

export const phoneText = {
	home: { en: "My Phone", id: "HP-ku" },
	loading: { en: "Loading...", id: "Memuat..." },
	retry: { en: "TRY AGAIN", id: "COBA LAGI" },
} satisfies TextTable;

export const ordersText = {
	name: { en: "Orders", id: "Pesanan" },
	empty: { en: "No orders yet. A customer is on the way!", id: "Belum ada pesanan. Pelanggan segera datang!" },
	onTable: { en: "On your table", id: "Di meja tunggu" },
	onBench: { en: "On your bench", id: "Di meja kerjamu" },
	withStaff: { en: "{name} is on it", id: "Dikerjakan {name}" },
	inLine: { en: "Waiting in line", id: "Sedang antre" },
	view: { en: "VIEW", id: "LIHAT" },
} satisfies TextTable;

export const buildText = {
	name: { en: "Build", id: "Bangun" },
	built: { en: "Yours!", id: "Milikmu!" },
	shelf: { en: "Adds the {step} step", id: "Menambah langkah {step}" },
	hires: { en: "Makes cases for you", id: "Membuat case untukmu" },
	expands: { en: "More room and more seats", id: "Lebih luas, lebih banyak kursi" },
} satisfies TextTable;

export const decorText = {
	name: { en: "Decor", id: "Dekor" },
	askBuy: { en: "Buy {name}?", id: "Beli {name}?" },
	buy: { en: "BUY {price}", id: "BELI {price}" },
	use: { en: "USE", id: "PAKAI" },
	inUse: { en: "IN USE", id: "DIPAKAI" },
	remove: { en: "PUT AWAY", id: "SIMPAN" },
	vipOnly: { en: "VIP", id: "VIP" },
	position: { en: "{slot}: {index} of {count}", id: "{slot}: {index} dari {count}" },
} satisfies TextTable;

export const staffText = {
	name: { en: "Staff", id: "Staf" },
	empty: { en: "Nobody works here yet.", id: "Belum ada yang bekerja di sini." },
	hire: { en: "HIRE", id: "REKRUT" },
	working: { en: "Making a case", id: "Sedang membuat case" },
	idle: { en: "Waiting for an order", id: "Menunggu pesanan" },
	needsLesson: { en: "Teach me {step} so I can help!", id: "Ajari aku {step} supaya bisa bantu!" },
	rush: { en: "RUSH", id: "KEBUT" },
	askRush: { en: "Finish {name}'s order right now?", id: "Selesaikan pesanan {name} sekarang?" },
	lesson: { en: "{step} lesson", id: "Kursus {step}" },
	lessonAbout: { en: "Takes {step} orders", id: "Bisa ambil pesanan {step}" },
	learned: { en: "Learned!", id: "Sudah bisa!" },
	needsShelf: { en: "Needs the {shelf}", id: "Butuh {shelf}" },
	speed: { en: "Speed {tier}/{most}", id: "Kecepatan {tier}/{most}" },
	speedNow: { en: "{now} s an order", id: "{now} detik per pesanan" },
	speedNext: { en: "{now} s an order, next {next} s", id: "{now} detik, lalu {next} detik" },
	quality: { en: "Quality {tier}/{most}", id: "Kualitas {tier}/{most}" },
	qualityNow: { en: "{now} perfect", id: "{now} sempurna" },
	qualityNext: { en: "{now} perfect, next {next}", id: "{now} sempurna, lalu {next}" },
	rename: { en: "Name", id: "Nama" },
	change: { en: "CHANGE", id: "GANTI" },
} satisfies TextTable;

export const albumText = {
	name: { en: "Album", id: "Album" },
	empty: { en: "Every case you make lands here.", id: "Setiap case buatanmu masuk ke sini." },
	gone: { en: "That case made room for a new one.", id: "Case itu sudah diganti yang baru." },
	jar: { en: "Tip jar: {amount} / {cap}", id: "Toples tip: {amount} / {cap}" },
	rate: { en: "+{rate} a minute, even offline", id: "+{rate} per menit, juga saat offline" },
	noRate: { en: "Cases on the rack earn tips!", id: "Case di rak menghasilkan tip!" },
	collect: { en: "COLLECT", id: "AMBIL" },
	rack: { en: "Rack {count}/{slots}", id: "Rak {count}/{slots}" },
	cases: {
		en: "Your last {most} cases stay here. Star one to keep it.",
		id: "{most} case terakhirmu ada di sini. Beri bintang agar tidak hilang.",
	},
	earns: { en: "Earns {rate} a minute on the rack", id: "Di rak menghasilkan {rate} per menit" },
	display: { en: "ON THE RACK", id: "PAJANG" },
	takeOff: { en: "OFF THE RACK", id: "TURUNKAN" },
	hold: { en: "HOLD", id: "PEGANG" },
	letGo: { en: "PUT AWAY", id: "SIMPAN" },
	star: { en: "STAR", id: "BINTANGI" },
	unstar: { en: "UNSTAR", id: "BATAL" },
	pickSlot: { en: "Or pick a rack slot", id: "Atau pilih slot rak" },
	rackFull: { en: "The rack is full. Pick a slot to swap!", id: "Raknya penuh. Pilih slot untuk ditukar!" },
	pickCase: { en: "Pick a case to show here!", id: "Pilih case untuk dipajang di sini!" },
} satisfies TextTable;

export const settingsText = {
	name: { en: "Settings", id: "Setelan" },
	music: { en: "Music", id: "Musik" },
	effects: { en: "Sound effects", id: "Efek suara" },
	haptics: { en: "Vibration", id: "Getaran" },
	hapticsAbout: { en: "A little buzz as you craft", id: "Getar kecil saat berkreasi" },
	on: { en: "ON", id: "NYALA" },
	off: { en: "OFF", id: "MATI" },
	graphics: { en: "Graphics", id: "Grafis" },
	graphicsAbout: { en: "Low is smoother on old phones", id: "Rendah lebih lancar di HP lama" },
	high: { en: "HIGH", id: "TINGGI" },
	low: { en: "LOW", id: "RENDAH" },
	language: { en: "Language", id: "Bahasa" },
	languageAbout: { en: "Auto follows Roblox", id: "Otomatis ikut Roblox" },
	auto: { en: "AUTO", id: "OTOMATIS" },
	en: { en: "ENGLISH", id: "ENGLISH" },
	id: { en: "INDONESIA", id: "INDONESIA" },
} satisfies TextTable;
