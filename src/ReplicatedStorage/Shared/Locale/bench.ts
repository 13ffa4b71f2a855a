import type { StepId } from "shared/Config/Steps";
import type { TextTable } from ".";

export const praiseWords: TextTable<StepId | "roller"> = {
	shape: { en: "PERFECT FIT!", id: "PAS BANGET!" },
	paint: { en: "COLORFUL!", id: "CERIA!" },
	smooth: { en: "SMOOTH!", id: "MULUS!" },
	glossy: { en: "SHINY!", id: "KINCLONG!" },
	pattern: { en: "SPARKLY!", id: "GEMERLAP!" },
	roller: { en: "STYLISH!", id: "KEREN!" },
	sticker: { en: "CUTE!", id: "LUCU!" },
	clean: { en: "SPOTLESS!", id: "BERSIH!" },
};

export const benchHints = {
	pickShape: { en: "Pick a shape", id: "Pilih bentuk" },
	pickColor: { en: "Pick a color", id: "Pilih warna" },
	pickPattern: { en: "Pick a pattern", id: "Pilih pola" },
	pickSticker: { en: "Pick stickers", id: "Pilih stiker" },
	spray: { en: "Spray all over the case", id: "Semprot seluruh case" },
	buff: { en: "Rub the rough spots away", id: "Gosok bagian yang kasar" },
	gloss: { en: "Brush up and down", id: "Sapukan naik turun" },
	glitter: { en: "Shake or tap for glitter", id: "Goyang atau ketuk glitternya" },
	roll: { en: "Roll from side to side", id: "Gulirkan ke kiri dan kanan" },
	arrange: { en: "Drag to move it", id: "Geser untuk memindah" },
	wipe: { en: "Wipe off the stains", id: "Lap semua nodanya" },
} satisfies TextTable;

export const benchText = {
	putDown: { en: "PUT DOWN", id: "LETAKKAN" },
	stepOf: { en: "Step {step} of {count}", id: "Langkah {step} dari {count}" },
	speedBonus: { en: "Speed bonus", id: "Bonus cepat" },
	takeYourTime: { en: "Take your time", id: "Santai saja" },
	undo: { en: "UNDO", id: "BATAL" },
	done: { en: "DONE", id: "SELESAI" },
	instantFinish: { en: "Instant Finish 💎{gems}", id: "Selesai Instan 💎{gems}" },
	instantAsk: {
		en: "Finish this case now? You get both bonuses and half the XP.",
		id: "Selesaikan case ini sekarang? Kamu dapat kedua bonus dan setengah XP.",
	},
	buyPatternAsk: { en: "Unlock {name} for good?", id: "Buka {name} selamanya?" },
	freestyle: { en: "Freestyle", id: "Kreasi Bebas" },
	anything: { en: "Anything you like!", id: "Terserah kamu!" },
	level: { en: "Lv {level}", id: "Lv {level}" },
	unlocksAt: { en: "{name} unlocks at level {level}.", id: "{name} terbuka di level {level}." },
	earnedByLogin: { en: "{name} is a daily login reward.", id: "{name} adalah hadiah login harian." },
	earnedByCode: { en: "{name} comes with a code.", id: "{name} didapat dari kode." },
	stickersFull: { en: "A case holds {count} stickers.", id: "Satu case muat {count} stiker." },
	padHint: { en: "Left stick moves, {trigger} applies", id: "Stik kiri menggeser, {trigger} memakai" },
	turnItOn: { en: "TURN IT ON", id: "NYALAKAN" },
	allDone: { en: "ALL DONE!", id: "SELESAI!" },
} satisfies TextTable;
