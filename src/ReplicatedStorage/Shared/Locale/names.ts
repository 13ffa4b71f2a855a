import type { CustomerId } from "shared/Config/Customers";
import type { StepId } from "shared/Config/Steps";
import type { TycoonId } from "shared/Config/Tycoon";
import type { TextTable } from ".";

export const stepNames: TextTable<StepId> = {
	shape: { en: "Shape", id: "Bentuk" },
	paint: { en: "Paint", id: "Cat" },
	smooth: { en: "Smooth", id: "Haluskan" },
	glossy: { en: "Glossy", id: "Kilap" },
	pattern: { en: "Pattern", id: "Pola" },
	sticker: { en: "Sticker", id: "Stiker" },
	clean: { en: "Clean", id: "Bersihkan" },
};

export const customerNames: TextTable<CustomerId> = {
	normal: { en: "Customer", id: "Pelanggan" },
	fancy: { en: "Fancy Customer", id: "Pelanggan Mewah" },
	thief: { en: "Thief", id: "Pencuri" },
	oldClub: { en: "Old Club", id: "Klub Lansia" },
	richKid: { en: "Rich Kid", id: "Anak Sultan" },
};

export const tycoonNames: TextTable<TycoonId> = {
	patternShelf: { en: "Pattern Shelf", id: "Rak Pola" },
	emp1: { en: "First Employee", id: "Karyawan Pertama" },
	stickerStock: { en: "Sticker Shelf", id: "Rak Stiker" },
	glossyShelf: { en: "Glossy Shelf", id: "Rak Kilap" },
	emp2: { en: "Second Employee", id: "Karyawan Kedua" },
	waitingExpand: { en: "Bigger Shop", id: "Perluasan Toko" },
	emp3: { en: "Third Employee", id: "Karyawan Ketiga" },
};
