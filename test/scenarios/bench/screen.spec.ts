import { Devices } from "shared/Config/Devices";
import { plotOrigin, Spots } from "shared/Config/Layout";
import { strokeOf } from "shared/Rules/strokes";
import type { Client } from "test/engine";
import { benchView, dragOnCase, holdOnCase, pickCard, pixelOnCase, pressButton } from "test/support/benchInput";
import { assertControls, assertNeverRefused, heard, sitDownTo } from "test/support/benchScenes";
import { finishStep, makeCase, playStep, waitForStep } from "test/support/crafting";
import { assertSame } from "test/support/same";
import { BASE_STEPS, jobAt } from "test/support/samples";
import { scenario } from "test/support/scenario";

const SPRAY = strokeOf("spray", Devices.byId.aphone.body);
const DOWN_THE_MIDDLE = [
	{ u: 0.5, v: 0.1 },
	{ u: 0.5, v: 0.9 },
];

function stickersOn(client: Client): GuiObject[] {
	return client
		.get("Workspace.Bench.Case")
		.FindFirstChild("Back", true)!
		.GetChildren()
		.filter((child) => child.IsA("TextLabel"));
}

export = () => {
	it("shows the case where input looks for it, clear of everything else, on a phone with a notch", () =>
		scenario((world) => {
			const { client } = sitDownTo(world, jobAt("paint", { device: "macbook" }), { device: "android" });
			world.wait(1);
			const { width, height, thickness } = Devices.byId.macbook.body;
			const area = client.boxOf("CaseArea");
			for (const side of [0, 1]) {
				const corner = new Vector3((0.5 - side) * width, (0.5 - side) * height, -thickness / 2);
				const drawn = client.pixelOf(plotOrigin(1).mul(Spots.benchCase).mul(corner));
				const expected = pixelOnCase(client, { u: side, v: side });
				expect(drawn.x).to.be.near(expected.x, 1.5);
				expect(drawn.y).to.be.near(expected.y, 1.5);
			}
			const [left, right] = [client.boxOf("PutDown"), client.boxOf("InstantFinish")];
			expect(area.x - left.x - left.width).to.be.near(20, 20);
			expect(right.x - area.x - area.width).to.be.near(20, 20);
			expect(area.y + area.height <= client.boxOf("Progress").y).to.equal(true);
		}));

	it("calls a customer what the order card called them, in words that fit the slip", () =>
		scenario((world) => {
			const job = jobAt("paint", { customerType: "fancy" });
			const { client } = sitDownTo(world, job, { device: "small", locale: "id-id" });
			world.wait(1);
			expect(client.texts("OrderSlip").includes("Pelanggan Mewah")).to.equal(true);
			assertSame(client.flaws(), []);
		}));

	it("answers the first touch of the spray in the same frame, ignores a second finger, and undoes once", () =>
		scenario((world) => {
			const { client } = sitDownTo(world, jobAt("paint", { request: { baseColor: "navy" } }));
			const { stepProgress } = benchView(client);
			const ticks = () =>
				client
					.texts("OrderSlip")
					.filter((text) => text === "✅")
					.size();
			expect(ticks()).to.equal(0);
			pickCard(client, "navy");
			expect(ticks()).to.equal(1);

			world.wait(1);
			const since = world.now;
			client.hands.touchDown(pixelOnCase(client, { u: 0.1, v: 0.1 }));
			client.frames(1);
			for (const kind of ["sound", "particles", "haptic"] as const)
				expect(client.played(kind, since)[0]).to.be.ok();
			const first = stepProgress();
			client.hands.touchDown(pixelOnCase(client, { u: 0.9, v: 0.1 }), 2);
			client.hands.touchMove(pixelOnCase(client, { u: 0.9, v: 0.9 }), 2);
			client.hands.touchUp(2);
			client.release();
			expect(stepProgress()).to.equal(first);

			dragOnCase(client, DOWN_THE_MIDDLE);
			pressButton(client, "Undo");
			expect(stepProgress()).to.equal(first);
			dragOnCase(client, DOWN_THE_MIDDLE);
			pressButton(client, "Undo");
			expect(stepProgress() > first).to.equal(true);
		}));

	it("renders nothing while the player paints", () =>
		scenario((world) => {
			const { client } = sitDownTo(world, jobAt("paint"), { input: "mouse" });
			pickCard(client, "navy");
			world.wait(1);
			const react = client.require<{ createElement: Callback }>(
				"ReplicatedStorage.rbxts_include.node_modules.@rbxts.react",
			);
			const { createElement } = react;
			let elements = 0;
			react.createElement = (...args: unknown[]): unknown => {
				elements += 1;
				return createElement(...args);
			};
			holdOnCase(client, SPRAY, () => benchView(client).stepProgress() > 0.9);
			expect(elements).to.equal(0);
			client.release();
			finishStep(client, waitForStep(client));
			expect(elements > 0).to.equal(true);
		}));

	it("sizes, turns and deletes stickers by every device's own controls", () =>
		scenario((world) => {
			const { client, data } = sitDownTo(world, jobAt("sticker"));
			pickCard(client, "cherry");
			client.pinch(pixelOnCase(client, { u: 0.5, v: 0.55 }), { from: 40, to: 49, turn: 30 });
			client.tap("turnLeft");

			client.use("mouse");
			pickCard(client, "donut");
			pressButton(client, "delete");
			pickCard(client, "bunny");
			client.hands.mouseMove(pixelOnCase(client, { u: 0.5, v: 0.5 }));
			client.wheel(-2);
			client.press("Q");

			client.use("gamepad");
			pickCard(client, "kitty");
			client.press("ButtonR1");
			client.tilt("right", 1, 0, 1 / 3);
			dragOnCase(client, [
				{ u: 1, v: 1 },
				{ u: 0.2, v: 0.8 },
			]);
			pickCard(client, "bear");
			client.waitForText("A case holds 3 stickers");
			expect(stickersOn(client).size()).to.equal(3);
			pressButton(client, "Done");

			const stickers = world.waitUntil(() => data.bench!.recipe.stickers[0] && data.bench!.recipe.stickers);
			assertSame(
				stickers.map(({ id, s }) => [id, s]),
				[
					["cherry", 1.2],
					["bunny", 0.8],
					["kitty", 1.1],
				],
			);
			assertSame([stickers[0].r, stickers[1].r], [15, 345]);
			expect(stickers[2].r).to.be.near(60, 15);
			expect(stickers[2].v > Devices.byId.aphone.body.cameraRect!.bottom).to.equal(true);
		}));

	it("says how a locked colour is had, and sells a premium pattern on the spot", () =>
		scenario((world) => {
			const { client, data } = sitDownTo(
				world,
				jobAt("paint", { steps: ["shape", "paint", "pattern", "clean"] }),
				{},
				{ level: 2, gems: 60 },
			);
			pickCard(client, "navy");
			client.waitForText("Navy unlocks at level 8.");
			playStep(client);
			const job = waitForStep(client);
			pickCard(client, "holoGlitter");
			client.tap("Yes");
			world.waitUntil(() => !client.findGui("Lock", "holoGlitter"), "the lock to go");
			pickCard(client, "holoGlitter");
			finishStep(client, job);
			world.waitUntil(() => data.bench!.recipe.pattern === "holoGlitter", "the pattern");
			expect(data.gems).to.equal(0);
		}));

	it("asks before an Instant Finish, keeps the gamepad through a No, and plays the finale after a Yes", () =>
		scenario((world) => {
			const { client, data } = sitDownTo(
				world,
				jobAt("smooth", { steps: BASE_STEPS }),
				{ input: "gamepad" },
				{ gems: 10 },
			);
			pressButton(client, "InstantFinish");
			client.gui("Yes");
			client.press("ButtonB");
			assertControls(client, "bench");
			playStep(client);
			waitForStep(client);
			pressButton(client, "InstantFinish");
			client.tap("Yes");
			client.waitForText("TURN IT ON");
			pressButton(client, "TurnItOn");
			expect(benchView(client).finaleBeat()).to.equal("lit");
			client.waitForText("ALL DONE!");
			expect(client.findGui("Continue")).never.to.be.ok();
			client.tap("Continue");
			assertSame([data.gems, heard(client, "Reward").size()], [6, 1]);
			world.wait(0.5);
			assertControls(client, "player");
		}));

	it("turns the speed bar yellow, then grey, and lets the player finish all the same", () =>
		scenario((world) => {
			const { client } = sitDownTo(world, { ...jobAt("clean"), targetSec: 8 });
			const colors = [0, 6, 2].map((seconds) => {
				world.wait(seconds);
				return client.gui("Fill", "Speed").BackgroundColor3.ToHex().upper();
			});
			assertSame(colors, ["3DDC97", "FFD23F", "DDD7E8"]);
			expect(client.sees("Take your time")).to.equal(true);
			makeCase(client);
			expect(heard(client, "Reward")[0].stars).to.equal(2);
		}));

	it("goes straight on to the Old Club's second case, in the first one's shape", () =>
		scenario((world) => {
			const job = jobAt("shape", { customerType: "oldClub", pairIndex: 1, steps: ["shape", "paint", "clean"] });
			const { client } = sitDownTo(world, job, { input: "mouse" });
			makeCase(client, { shape: "kittyEars", baseColor: "cream" });
			expect(client.findGui("slim", "Tray")).never.to.be.ok();
			expect(client.sees("Cream")).to.equal(true);
			makeCase(client);
			assertSame(
				heard(client, "Reward").map(({ recipe, stars }) => [recipe.shape, recipe.baseColor, stars]),
				[
					["kittyEars", "cream", 3],
					["kittyEars", "cream", 3],
				],
			);
			assertNeverRefused(client);
		}));
};
