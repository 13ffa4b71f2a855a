import type { Client } from "test/engine";
import { assertMentions, CLEARING, failureOf, onEmptyStage } from "test/support/emptyStage";
import { assertSame } from "test/support/same";

const CONSOLE = { device: "console" } as const;
const { Pass, Sink } = Enum.ContextActionResult;

function bind(client: Client, priority: number, key: Enum.KeyCode, answer: () => Enum.ContextActionResult): void {
	const actions = client.game.GetService("ContextActionService");
	actions.BindActionAtPriority(`${key.Name} ${priority}`, answer, false, priority, key);
}

export = () => {
	it("steers the selection to a button and presses it with A", () =>
		onEmptyStage(CONSOLE, ({ client, gui, button, pressed }) => {
			for (const index of $range(0, 8)) button(`Cell${index}`, (index % 3) * 110, math.floor(index / 3) * 60);
			assertMentions(
				failureOf(() => client.tap("Cell8")),
				"nothing is selected",
			);
			client.game.GetService("GuiService").Select(gui);
			client.press("DPadDown");
			expect(client.selected()?.Name).to.equal("Cell3");
			client.tilt("left", 1, 0, 0.1);
			expect(client.selected()?.Name).to.equal("Cell4");
			client.tap("Cell8");
			assertSame(pressed, ["Cell8"]);
			expect(client.position()).to.equal(CLEARING);
		}));

	it("keeps the selection in a group that stops it, unless NextSelection leads out", () =>
		onEmptyStage(CONSOLE, ({ client, make, gui, button }) => {
			const group = make(
				"Frame",
				{ SelectionGroup: true, SelectionBehaviorRight: Enum.SelectionBehavior.Stop },
				gui,
			);
			const [inside, outside] = [button("Inside", 0, 0, group), button("Outside", 200, 0)];
			client.game.GetService("GuiService").SelectedObject = inside;
			client.press("DPadRight");
			expect(client.selected()).to.equal(inside);
			inside.NextSelectionRight = outside;
			client.press("DPadRight");
			expect(client.selected()).to.equal(outside);
			outside.Destroy();
			expect(client.selected()).to.equal(undefined);
		}));

	it("asks actions by priority until one sinks the input", () =>
		onEmptyStage(CONSOLE, ({ client }) => {
			const asked = new Set<number>();
			for (const priority of [1, 3, 2]) {
				bind(client, priority, Enum.KeyCode.ButtonX, () =>
					asked.add(priority) && priority === 2 ? Sink : Pass,
				);
			}
			client.press("ButtonX");
			assertSame(asked, new Set([3, 2]));
		}));

	it("walks with the left stick until an action of high priority sinks it", () =>
		onEmptyStage(CONSOLE, ({ client }) => {
			bind(client, Enum.ContextActionPriority.Medium.Value, Enum.KeyCode.Thumbstick1, () => Sink);
			client.tilt("left", 0, 1, 1);
			const walked = client.position();
			expect(walked.sub(CLEARING).Magnitude).to.be.near(16, 1);
			bind(client, Enum.ContextActionPriority.High.Value, Enum.KeyCode.Thumbstick1, () => Sink);
			client.tilt("left", 0, 1, 1);
			expect(client.position()).to.equal(walked);
		}));

	it("leaves the right trigger to the Backpack until that is off", () =>
		onEmptyStage(CONSOLE, ({ client }) => {
			let calls = 0;
			bind(client, 3000, Enum.KeyCode.ButtonR2, () => (++calls > 0 ? Sink : Pass));
			client.press("ButtonR2");
			expect(calls).to.equal(0);
			client.game.GetService("StarterGui").SetCoreGuiEnabled(Enum.CoreGuiType.Backpack, false);
			client.press("ButtonR2");
			expect(calls).to.equal(2);
		}));
};
