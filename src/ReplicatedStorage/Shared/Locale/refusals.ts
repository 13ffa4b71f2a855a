import type { Refusal } from "shared/Types";
import type { TextTable } from ".";

export const refusalText: TextTable<Refusal> = {
	orderGone: { en: "That order isn't on your table.", id: "Pesanan itu tidak ada di mejamu." },
	benchBusy: { en: "Finish the case on your bench first.", id: "Selesaikan dulu case di meja kerjamu." },
	noSuchJob: { en: "That case isn't on your bench.", id: "Case itu tidak ada di meja kerjamu." },
	awayFromBench: { en: "Walk to your bench first.", id: "Jalan dulu ke meja kerjamu." },
	putDown: { en: "Pick the case up first.", id: "Ambil dulu case-nya." },
	wrongStep: { en: "Another step comes first.", id: "Ada langkah lain dulu." },
	tooFast: { en: "Just a moment!", id: "Tunggu sebentar!" },
	badChoice: { en: "That doesn't fit this case.", id: "Itu tidak cocok untuk case ini." },
	notOwned: { en: "You don't have that yet.", id: "Kamu belum punya itu." },
	tooLate: { en: "Too late for that one!", id: "Sudah terlambat!" },
	levelTooLow: { en: "Level up to unlock this.", id: "Naik level untuk membukanya." },
	needsShelf: { en: "Build its shelf first.", id: "Bangun dulu raknya." },
	needsEarlierItem: { en: "Hire the one before first.", id: "Rekrut dulu yang sebelumnya." },
	needsExpansion: { en: "Make your shop bigger first.", id: "Perluas dulu tokomu." },
	needsPass: { en: "That comes with a pass.", id: "Itu butuh pass." },
	alreadyOwned: { en: "You already have that.", id: "Kamu sudah punya itu." },
	notEnoughCash: { en: "You need more cash.", id: "Uangmu belum cukup." },
	notEnoughGems: { en: "You need more gems.", id: "Permatamu belum cukup." },
	noSuchEmployee: { en: "Hire them first.", id: "Rekrut dulu karyawannya." },
	maxedOut: { en: "Already the best!", id: "Sudah maksimal!" },
	nobodyWorking: { en: "Nobody is working right now.", id: "Tidak ada yang sedang bekerja." },
	noSuchCase: { en: "That case isn't in your album.", id: "Case itu tidak ada di albummu." },
	slotLocked: { en: "That rack slot is locked.", id: "Slot rak itu terkunci." },
	tooManyStarred: { en: "Unstar another case first.", id: "Hapus dulu bintang case lain." },
	jarEmpty: {
		en: "The jar is empty. Cases on the rack earn tips!",
		id: "Toples kosong. Case di rak menghasilkan tip!",
	},
	unavailable: { en: "That isn't available right now.", id: "Itu sedang tidak tersedia." },
};
