import type { Material } from "client/Controllers/Steps";
import type { PlacedSticker } from "shared/Types";
import { assertSame } from "test/support/same";
import { at, Trial } from "./Trial";

const HEART: Material = { kind: "sticker", id: "heart" };
const STAR: Material = { kind: "sticker", id: "star" };

function stickersOf(trial: Trial): readonly PlacedSticker[] {
	return trial.attempt.choice().stickers!;
}

export = () => {
	it("ends with DONE alone, even with no sticker", () => {
		const trial = new Trial("sticker");
		trial.attempt.play({ kind: "done" });
		expect(trial.attempt.progress()).to.equal(1);
		assertSame(stickersOf(trial), []);
		expect(new Trial("sticker").pick(HEART, HEART, HEART).attempt.progress()).to.equal(0);
	});

	it("holds three stickers, or five for a VIP, each in a place of its own", () => {
		const six = [HEART, HEART, HEART, HEART, HEART, HEART];
		const [plain, vip] = [new Trial("sticker"), new Trial("sticker", { passes: { vip: true } })];
		expect(stickersOf(plain.pick(...six)).size()).to.equal(3);
		expect(new Set(stickersOf(vip.pick(...six)).map(({ u, v }) => `${u} ${v}`)).size()).to.equal(5);
		expect(vip.effects.pop()).to.equal("full");
	});

	it("drags the sticker under the finger, or else the selected one", () => {
		const trial = new Trial("sticker").pick(HEART, STAR);
		const [heart, star] = stickersOf(trial);
		trial.drag([heart, at(heart.u + 0.1, heart.v)]);
		assertSame(stickersOf(trial), [star, { ...heart, u: 0.6 }]);
		trial.drag([at(-1, 0.5), at(-1, 0.6)]);
		assertSame(stickersOf(trial), [star, { ...heart, u: 0.6, v: 0.65 }]);
	});

	it("adds up changes too small to store, between 0.6 and 1.4", () => {
		const trial = new Trial("sticker").pick(HEART);
		for (const _ of $range(1, 100)) trial.attempt.play({ kind: "adjust", grow: 0.002, turn: -0.3 });
		assertSame([stickersOf(trial)[0].s, stickersOf(trial)[0].r], [1.2, 330]);
		for (const grow of [9, -0.1]) trial.attempt.play({ kind: "adjust", grow, turn: 0 });
		expect(stickersOf(trial)[0].s).to.equal(1.3);
		trial.attempt.play({ kind: "adjust", grow: -9, turn: 0 });
		expect(stickersOf(trial)[0].s).to.equal(0.6);
	});

	it("stays where it is through a pinch", () => {
		const trial = new Trial("sticker").pick(HEART);
		trial.point(at(0.3, 0.5), true);
		trial.attempt.play({ kind: "adjust", grow: 0.1, turn: 0, isPinch: true });
		trial.point(at(0.1, 0.3), true);
		assertSame(stickersOf(trial), [{ id: "heart", u: 0.5, v: 0.55, s: 1.1, r: 0 }]);
	});

	it("deletes the selected sticker, which undo brings back", () => {
		const trial = new Trial("sticker").pick(HEART, STAR);
		const both = stickersOf(trial);
		trial.attempt.play({ kind: "delete" });
		assertSame(stickersOf(trial), [both[0]]);
		trial.attempt.undo();
		assertSame(stickersOf(trial), both);
	});
};
