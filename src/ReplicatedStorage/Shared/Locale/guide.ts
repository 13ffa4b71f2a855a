import type { TextTable } from ".";

export const guideText = {
	welcome: { en: "This shop is yours!", id: "Toko ini milikmu!" },
	skip: { en: "SKIP", id: "LEWATI" },
	goIn: { en: "Go in! A customer is coming.", id: "Masuk, yuk! Ada pelanggan datang." },
	takeOrder: { en: "Take {name}'s order!", id: "Ambil pesanan {name}!" },
	goToBench: { en: "Make it at your bench!", id: "Buat di meja kerjamu!" },
	reachLevel: { en: "Make cases to reach level {level}!", id: "Buat case sampai level {level}!" },
	saveUp: { en: "Earn {cash} more: {name}", id: "Kumpulkan {cash} lagi: {name}" },
	build: { en: "Build the {name}!", id: "Bangun {name}!" },
	hire: { en: "Hire your {name}!", id: "Rekrut {name}!" },
	teach: { en: "Teach {name} {step} to earn more!", id: "Ajari {name} {step} biar lebih untung!" },
	rack: { en: "Put a case on your rack to earn tips!", id: "Pajang case di rak untuk dapat tip!" },
	jar: { en: "Your rack earned tips. Collect them!", id: "Rakmu menghasilkan tip. Ambil, yuk!" },
	decor: { en: "Try a new look for your shop!", id: "Coba gaya baru untuk tokomu!" },
	upgrade: { en: "Make your staff faster!", id: "Buat stafmu lebih cepat!" },
	hold: { en: "Hold your best case for all to see!", id: "Pegang case terbaikmu biar dilihat semua!" },
	freestyle: { en: "Make a case of your own at the bench!", id: "Buat case-mu sendiri di meja kerja!" },
} satisfies TextTable;
