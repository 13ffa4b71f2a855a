import { onEmptyStage } from "test/support/emptyStage";
import { assertSame } from "test/support/same";

const [BLACK, WHITE] = [new Color3(0, 0, 0), new Color3(1, 1, 1)];
const SIZE = UDim2.fromOffset(100, 20);
const READABLE = { Size: SIZE, Text: "Hello", TextSize: 14, TextColor3: BLACK, BackgroundColor3: WHITE };

export = () => {
	it("finds buttons that are small, covered, off the screen or under Roblox's controls", () =>
		onEmptyStage({ device: "android" }, ({ client, button }) => {
			button("Fine", 300, 0);
			button("Small", 410, 0).Size = UDim2.fromOffset(100, 40);
			button("Under", 520, 0);
			button("Over", 520, 0);
			button("Notch", -20, 0);
			button("Jump", 580, 200);
			assertSame(client.flaws(), [
				"ScreenGui.Small: the button is only 100x40 px",
				"ScreenGui.Under: the button is covered by Over",
				"ScreenGui.Notch: the button is off the screen, clipped or under the notch",
				"ScreenGui.Jump: the button is under the jump button",
			]);
		}));

	it("finds text that is small once scaled, too long, faint, or bare over the world", () =>
		onEmptyStage({}, ({ client, make, gui }) => {
			let row = 0;
			const label = (changes: Partial<WritableInstanceProperties<TextLabel>>) =>
				make("TextLabel", { ...READABLE, Position: UDim2.fromOffset(0, 30 * row++), ...changes }, gui);
			label({ Name: "Fine" });
			make("UIScale", { Scale: 0.5 }, label({ Name: "Scaled" }));
			label({ Name: "Long", Text: "Two lines of words", TextWrapped: true });
			label({ Name: "Faint", TextColor3: Color3.fromRGB(153, 153, 153) });
			label({ Name: "Bare", BackgroundTransparency: 1 });
			make("UIStroke", { Color: WHITE }, label({ Name: "Outlined", BackgroundTransparency: 1 }));
			assertSame(client.flaws(), [
				'ScreenGui.Scaled: "Hello" is only 7.0 px high',
				'ScreenGui.Long: "Two lines of words" needs 77x28 px, and has 100x20',
				'ScreenGui.Faint: "Hello" has a contrast of only 2.8',
				'ScreenGui.Bare: "Hello" has a contrast of only 1.0',
			]);
		}));

	it("finds a gamepad's selection lost, hidden, or unable to reach a button", () =>
		onEmptyStage({ device: "console" }, ({ client, make, gui, button }) => {
			make("Frame", { Size: UDim2.fromScale(1, 1), Active: true }, gui);
			const [first, second] = [button("First", 0, 0), button("Second", 200, 0)];
			assertSame(client.flaws(), ["ScreenGui: the gamepad has nothing selected"]);
			client.game.GetService("GuiService").SelectedObject = first;
			assertSame(client.flaws(), []);
			first.NextSelectionRight = first;
			assertSame(client.flaws(), ["ScreenGui.Second: the D-pad cannot reach it"]);
			first.Visible = second.Visible = false;
			assertSame(client.flaws(), [`${first.GetFullName()}: it is selected, but hidden`]);
		}));

	it("passes over what a dialog's backdrop blocks", () =>
		onEmptyStage({}, ({ client, make, layer, button }) => {
			button("Small", 0, 0).Size = SIZE;
			expect(client.flaws().size()).to.equal(1);
			make("Frame", { Size: UDim2.fromScale(1, 1), Active: true }, layer(1));
			assertSame(client.flaws(), []);
		}));
};
