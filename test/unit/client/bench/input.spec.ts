import type { Gesture, KeyName, Phase } from "client/Controllers/InputController";
import { Translator } from "client/Controllers/InputController/Translator";
import { assertSame } from "test/support/same";

const AREA = { x: 100, y: 50, width: 100, height: 200 };

function rig() {
	const heard: Gesture[] = [];
	const translator = new Translator(
		() => AREA,
		(gesture) => heard.push(gesture),
	);
	return {
		translator,
		heard,
		touch: (finger: number, phase: Phase, x: number, y: number) =>
			translator.feed({ type: "touch", finger, phase, x, y }),
		key: (key: KeyName, isDown = true) => translator.feed({ type: "key", key, isDown }),
		stick: (x: number, y: number, side: "left" | "right" = "left") =>
			translator.feed({ type: "stick", side, x, y }),
		pointers: () => heard.mapFiltered((gesture) => (gesture.kind === "point" ? gesture.pointer : undefined)),
		commands: () => heard.mapFiltered((gesture) => (gesture.kind === "command" ? gesture.command : undefined)),
	};
}

export = () => {
	it("gives the same press for a finger, a mouse and the trigger", () => {
		const [byTouch, byMouse, byPad] = [rig(), rig(), rig()];
		byTouch.touch(7, "down", 150, 150);
		byMouse.translator.feed({ type: "mouse", phase: "down", x: 150, y: 150 });
		byPad.key("ButtonR2");
		for (const { pointers } of [byTouch, byMouse, byPad])
			assertSame(pointers(), [{ u: 0.5, v: 0.5, isPressed: true }]);
	});

	it("lets a second finger pinch and twist, but never point", () => {
		const { touch, heard, pointers } = rig();
		touch(1, "down", 150, 150);
		touch(2, "down", 170, 150);
		touch(3, "down", 0, 0);
		touch(2, "move", 150, 190);
		const pinch = heard.pop()!;
		assert(pinch.kind === "adjust");
		expect(pinch.grow).to.be.near(math.log(2));
		expect(pinch.turn).to.be.near(90);
		touch(1, "up", 150, 150);
		touch(2, "move", 100, 100);
		assertSame(
			pointers().map(({ isPressed }) => isPressed),
			[true, false],
		);
	});

	it("lifts the pointer before another device takes it, and ignores one that only moves", () => {
		const { translator, touch, pointers } = rig();
		touch(1, "down", 100, 50);
		translator.feed({ type: "mouse", phase: "move", x: 0, y: 0 });
		translator.feed({ type: "mouse", phase: "down", x: 200, y: 250 });
		touch(1, "up", 100, 50);
		assertSame(pointers(), [
			{ u: 0, v: 0, isPressed: true },
			{ u: 0, v: 0, isPressed: false },
			{ u: 1, v: 1, isPressed: true },
		]);
	});

	it("moves the cursor as fast across as down, keeps it on the case, and ignores drift", () => {
		const { translator, stick, pointers } = rig();
		stick(0.15, 0);
		translator.tick(1);
		for (const [x, y, seconds] of [
			[1, 0, 0.1],
			[0, 1, 0.1],
			[-1, 0, 9],
		]) {
			stick(x, y);
			translator.tick(seconds);
		}
		assertSame(
			pointers().map(({ u, v }) => [u, v]),
			[
				[0.75, 0.5],
				[0.75, 0.375],
				[0, 0.375],
			],
		);
	});

	it("hears a waggle of the stick as a shake, unless the trigger is held", () => {
		const { stick, key, heard } = rig();
		for (const x of [1, 0.9, 0, -1, 0.3, 1]) stick(x, 0);
		key("ButtonR2");
		stick(-1, 0);
		expect(heard.filter(({ kind }) => kind === "shake").size()).to.equal(2);
	});

	it("sizes by the wheel, and turns by the right stick", () => {
		const { translator, stick, heard } = rig();
		translator.feed({ type: "wheel", notches: -1 });
		stick(1, 0, "right");
		translator.tick(0.5);
		assertSame(heard, [
			{ kind: "adjust", grow: -0.1, turn: 0 },
			{ kind: "adjust", grow: 0, turn: 90 },
		]);
	});

	it("undoes on Z only with Ctrl held", () => {
		const { key, commands } = rig();
		for (const name of ["Z", "LeftControl", "Z"] as const) key(name);
		key("LeftControl", false);
		key("Z");
		assertSame(commands(), ["undo"]);
	});

	it("repeats a held D-pad, but not a held A", () => {
		const { translator, key, commands } = rig();
		for (const name of ["DPadRight", "ButtonA"] as const) {
			key(name);
			for (const seconds of [0.3, 0.1, 0.1]) translator.tick(seconds);
			key(name, false);
			translator.tick(1);
		}
		assertSame(commands(), ["trayRight", "trayRight", "trayRight", "pick"]);
	});
};
