import { pick } from "shared/Chance";
import { Devices } from "shared/Config/Devices";
import { fitSticker } from "shared/Rules/fitSticker";
import type { PlacedSticker } from "shared/Types";
import { assertStickerClear } from "test/support/caseChecks";
import { assertSame } from "test/support/same";

const STAR: PlacedSticker = { id: "star", u: 0.5, v: 0.7, s: 1, r: 0 };

export = () => {
	it("only rounds a sticker that fits", () => {
		const fitted = fitSticker("aphone", { ...STAR, u: 0.456, s: 1.004, r: -30.2 });
		assertSame(fitted, { ...STAR, u: 0.46, r: 330 });
	});

	it("moves a sticker off the camera by the shortest way", () => {
		const { u, v } = fitSticker("aphone", { ...STAR, u: 0.3, v: 0.28 });
		expect(u).to.equal(0.3);
		expect(v).to.equal(0.41);
	});

	it("keeps a sticker of any size, dropped anywhere, on the case and off the camera, and then leaves it be", () => {
		for (const device of Devices.ids) {
			for (const s of [0.6, 1, 1.4]) {
				for (const cell of $range(0, 120)) {
					const fitted = fitSticker(device, {
						...STAR,
						u: (cell % 11) / 10,
						v: math.floor(cell / 11) / 10,
						s,
					});
					assertStickerClear(device, fitted);
					assertSame(fitSticker(device, fitted), fitted);
				}
			}
		}
	});

	it("finds room at every scale, from each corner", () => {
		for (const device of Devices.ids) {
			for (const hundredths of $range(60, 140)) {
				for (const corner of $range(0, 3)) {
					const dropped = { ...STAR, u: corner % 2, v: math.floor(corner / 2), s: hundredths / 100 };
					assertStickerClear(device, fitSticker(device, dropped));
				}
			}
		}
	});

	it("makes a storable sticker of any finite numbers", () => {
		const random = new Random(1);
		const wild = () => pick(random, [1.7e308, -1.7e308, 2 ** 63, -1e17, 5e-324, -0.4, 359.6, 0]);
		for (const _ of $range(1, 200)) {
			const device = pick(random, Devices.ids);
			const fitted = fitSticker(device, { id: "star", u: wild(), v: wild(), s: wild(), r: wild() });
			assertStickerClear(device, fitted);
			expect(fitted.s >= 0.6 && fitted.s <= 1.4).to.equal(true);
			expect(fitted.r >= 0 && fitted.r <= 359 && fitted.r % 1 === 0).to.equal(true);
		}
	});
};
