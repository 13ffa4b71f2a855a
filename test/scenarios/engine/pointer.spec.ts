import type { Client } from "test/engine";
import { assertMentions, failureOf, onEmptyStage } from "test/support/emptyStage";
import { assertSame } from "test/support/same";

const FILL = UDim2.fromScale(1, 1);

const inputOf = (client: Client) => client.game.GetService("UserInputService");

export = () => {
	for (const device of ["android", "laptop"] as const) {
		it(`presses a button by its name or its label's text, on ${device}`, () =>
			onEmptyStage({ device }, ({ client, make, button, pressed }) => {
				make("TextLabel", { Text: "Make it!", Size: FILL }, button("Accept", 300, 20));
				client.tap("Accept");
				client.tap("MAKE IT");
				assertSame(pressed, ["Accept", "Accept"]);
			}));
	}

	it("fails to tap what is covered, hidden, switched off or off the screen, and says why", () =>
		onEmptyStage({}, ({ client, make, layer, button, pressed }) => {
			button("Hidden", 0, 0).Visible = false;
			button("Dead", 0, 100).Interactable = false;
			button("Away", 2000, 0);
			button("Under", 0, 200);
			const whyNot = (name: string) => failureOf(() => client.tap(name));
			assertMentions(whyNot("Hidden"), "there is no button");
			assertMentions(whyNot("Dead"), "not Interactable");
			assertMentions(whyNot("Away"), "off the screen");
			make("Frame", { Name: "Veil", Size: FILL, Active: true }, layer(1));
			assertMentions(whyNot("Under"), "Veil");
			assertSame(pressed, []);
		}));

	it("gives a press to the topmost button, through frames that are not Active", () =>
		onEmptyStage({}, ({ client, make, layer, button, pressed }) => {
			button("High", 0, 0).ZIndex = 2;
			button("Low", 0, 0);
			make("Frame", { Size: FILL }, layer(1));
			client.tapAt({ x: 50, y: 80 });
			assertSame(pressed, ["High"]);
		}));

	it("does not activate a button that the pointer leaves before it lets go", () =>
		onEmptyStage({}, ({ client, button, pressed }) => {
			button("Buy", 0, 0);
			client.drag([
				{ x: 50, y: 80 },
				{ x: 400, y: 80 },
			]);
			assertSame(pressed, []);
		}));

	it("scrolls to a button, and takes a swipe for a scroll and not a tap", () =>
		onEmptyStage({ device: "tablet" }, ({ client, make, gui, button, pressed }) => {
			const list = make(
				"ScrollingFrame",
				{
					Size: UDim2.fromOffset(100, 200),
					CanvasSize: new UDim2(),
					AutomaticCanvasSize: Enum.AutomaticSize.Y,
				},
				gui,
			);
			for (const row of $range(0, 9)) button(`Row${row}`, 0, row * 50, list);
			client.drag([
				{ x: 50, y: 240 },
				{ x: 50, y: 140 },
			]);
			expect(list.CanvasPosition.Y).to.be.near(100, 15);
			client.tap("Row9");
			expect(list.CanvasPosition.Y).to.equal(300);
			assertSame(pressed, ["Row9"]);
		}));

	it("reports a touch as one InputObject that changes, counted from below the top bar and beside the notch", () =>
		onEmptyStage({ device: "android" }, ({ client }) => {
			const seen = new Set<InputObject>();
			for (const event of ["InputBegan", "InputChanged", "InputEnded"] as const) {
				inputOf(client)[event].Connect((input) => seen.add(input));
			}
			client.drag([
				{ x: 447, y: 108 },
				{ x: 547, y: 158 },
			]);
			assertSame(
				[...seen].map((input) => input.Position),
				[new Vector3(500, 100, 0)],
			);
		}));

	it("marks input as processed on a button and on Roblox's touch controls, until those are off", () =>
		onEmptyStage({ device: "android" }, ({ client, button }) => {
			const processed = new Array<boolean>();
			inputOf(client).InputBegan.Connect((_, byGame) => processed.push(byGame));
			button("Buy", 400, 0);
			const thumbstick = { x: 100, y: 300 };
			client.tap("Buy");
			client.tapAt({ x: 400, y: 200 });
			client.tapAt(thumbstick);
			client.game.GetService("GuiService").TouchControlsEnabled = false;
			client.tapAt(thumbstick);
			assertSame(processed, [true, false, true, false]);
		}));

	it("moves two fingers apart in a pinch", () =>
		onEmptyStage({ device: "tablet" }, ({ client }) => {
			const ends = new Array<Vector3>();
			inputOf(client).TouchEnded.Connect((input) => ends.push(input.Position));
			client.pinch({ x: 600, y: 200 }, { from: 50, to: 200, turn: 90 });
			expect(ends[0].sub(ends[1]).FuzzyEq(new Vector3(0, -200, 0), 0.01)).to.equal(true);
		}));

	it("follows the last controls used in PreferredInput", () =>
		onEmptyStage({ device: "tablet" }, ({ client }) => {
			const seen = [inputOf(client).PreferredInput.Name];
			inputOf(client)
				.GetPropertyChangedSignal("PreferredInput")
				.Connect(() => seen.push(inputOf(client).PreferredInput.Name));
			client.press("ButtonX");
			client.press("E");
			assertSame(seen, ["Touch", "Gamepad", "KeyboardAndMouse"]);
		}));

	it("types into a TextBox, which keeps keys from the game until Enter", () =>
		onEmptyStage({}, ({ client, make, gui }) => {
			const box = make("TextBox", { Name: "Code", Size: UDim2.fromOffset(200, 50), Text: "old" }, gui);
			const log = new Array<string>();
			box.FocusLost.Connect((submitted) => log.push(`${box.Text} ${submitted}`));
			inputOf(client).InputBegan.Connect((input, byGame) => {
				if (!byGame) log.push(input.KeyCode.Name);
			});
			client.tap("Code");
			client.write("sparkle");
			for (const key of ["P", "Return", "Q"] as const) client.press(key);
			assertSame(log, ["sparkle true", "Q"]);
		}));
};
