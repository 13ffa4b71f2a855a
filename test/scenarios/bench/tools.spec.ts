import { GOLD } from "shared/CaseBuilder/palette";
import { Colors } from "shared/Config/Colors";
import { pixelOnCase } from "test/support/benchInput";
import { sitDownTo } from "test/support/benchScenes";
import { pickForStep, waitForStep } from "test/support/crafting";
import { assertSame } from "test/support/same";
import { jobAt } from "test/support/samples";
import { scenario } from "test/support/scenario";

export = () => {
	it("lets a mouse page through a tray that does not fit, both ways", () =>
		scenario((world) => {
			const { client } = sitDownTo(world, jobAt("paint"), { input: "mouse" });
			world.wait(1);
			const isInView = (id: string): boolean => {
				const [card, cards] = [client.gui(id, "Tray"), client.gui("Cards")];
				const left = card.AbsolutePosition.X - cards.AbsolutePosition.X;
				return left >= 0 && left + card.AbsoluteSize.X <= cards.AbsoluteSize.X;
			};
			const ends = () => [Colors.ids[0], Colors.ids[Colors.ids.size() - 1]].map(isInView);
			for (const _ of $range(1, 3)) client.tap("Scroll.right");
			assertSame(ends(), [false, true]);
			for (const _ of $range(1, 3)) client.tap("Scroll.left");
			assertSame(ends(), [true, false]);
		}));

	for (const step of ["smooth", "glossy", "pattern", "clean"] as const) {
		it(`answers the first touch of the ${step} step with a sound in the same frame`, () =>
			scenario((world) => {
				const { client } = sitDownTo(world, jobAt(step));
				pickForStep(client, waitForStep(client));
				world.wait(1);
				const since = world.now;
				client.hands.touchDown(pixelOnCase(client, { u: 0.5, v: 0.5 }));
				client.frames(1);
				expect(client.played("sound", since)[0]).to.be.ok();
			}));
	}

	it("gilds the tool of a player with Golden Tools, and nobody else's", () =>
		scenario((world) => {
			const isGolden = (goldenTools: boolean): boolean => {
				const { client } = sitDownTo(world, jobAt("smooth"), { input: "gamepad" }, { passes: { goldenTools } });
				const pieces = client.get("PlayerGui.BenchTool").GetDescendants();
				client.leave();
				world.wait(2);
				return pieces.some((piece) => piece.IsA("Frame") && piece.BackgroundColor3 === GOLD);
			};
			assertSame([isGolden(true), isGolden(false)], [true, false]);
		}));
};
