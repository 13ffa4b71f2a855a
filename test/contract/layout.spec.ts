import { GuiService, Players, RunService, Workspace } from "@rbxts/services";
import { make } from "test/support/make";

const px = UDim2.fromOffset;

export = () => {
	if (!RunService.IsClient()) return;
	let gui: ScreenGui;
	let panel: Frame;
	const frame = (size: UDim2, parent: Instance = panel) => make("Frame", { Size: size }, parent);
	/** Left, top, width and height, once Roblox has had a frame to lay out in. */
	const boxOf = (object: GuiObject) => {
		task.wait();
		const { AbsolutePosition: at, AbsoluteSize: size } = object;
		return [at.X, at.Y, size.X, size.Y].map(math.round).join(" ");
	};

	beforeEach(() => {
		gui = make("ScreenGui", { ResetOnSpawn: false }, Players.LocalPlayer.WaitForChild("PlayerGui"));
		panel = frame(px(300, 200), gui);
	});
	afterEach(() => gui.Destroy());

	it("places by scale, offset and anchor inside the padding", () => {
		make("UIPadding", { PaddingLeft: new UDim(0, 20), PaddingBottom: new UDim(0.1, 0) }, panel);
		const child = frame(new UDim2(0.5, 10, 0, 40));
		child.Position = UDim2.fromScale(1, 1);
		child.AnchorPoint = Vector2.one;
		expect(boxOf(child)).to.equal("150 140 150 40");
	});

	it("counts positions from below the top bar, even in a ScreenGui that ignores it", () => {
		gui.IgnoreGuiInset = true;
		expect(gui.ScreenInsets).to.equal(Enum.ScreenInsets.DeviceSafeInsets);
		expect(boxOf(panel)).to.equal(`0 ${-GuiService.GetGuiInset()[0].Y} 300 200`);
		expect(gui.AbsoluteSize).to.equal(Workspace.CurrentCamera!.ViewportSize);
	});

	it("scales an object about its anchor, with every offset inside it", () => {
		make("UIScale", { Scale: 2 }, panel);
		const child = frame(new UDim2(0.1, 10, 0, 10));
		child.Position = px(5, 5);
		expect(boxOf(child)).to.equal("10 10 80 20");
	});

	it("fits an aspect ratio inside the size, and holds a size to its limits", () => {
		const [square, limited] = [frame(UDim2.fromScale(1, 1)), frame(UDim2.fromScale(1, 0))];
		make("UIAspectRatioConstraint", {}, square);
		make("UISizeConstraint", { MinSize: new Vector2(0, 30), MaxSize: new Vector2(120, 500) }, limited);
		expect(boxOf(square)).to.equal("0 0 200 200");
		expect(boxOf(limited)).to.equal("0 0 120 30");
	});

	it("lists visible children in order, and gives a flexible one the room that is left", () => {
		const row = { FillDirection: Enum.FillDirection.Horizontal, SortOrder: Enum.SortOrder.LayoutOrder };
		make(
			"UIListLayout",
			{ ...row, Padding: new UDim(0, 10), VerticalAlignment: Enum.VerticalAlignment.Center },
			panel,
		);
		const last = frame(px(50, 20));
		last.LayoutOrder = 1;
		frame(px(70, 20)).Visible = false;
		const first = frame(px(40, 20));
		expect(boxOf(last)).to.equal("50 90 50 20");
		make("UIFlexItem", { FlexMode: Enum.UIFlexMode.Fill }, first);
		expect(boxOf(last)).to.equal("250 90 50 20");
	});

	it("wraps a grid where the next cell would not fit", () => {
		const grid = make("UIGridLayout", { CellSize: px(90, 40), CellPadding: px(10, 10) }, panel);
		const cells = [1, 2, 3, 4].map(() => frame(new UDim2()));
		expect(boxOf(cells[3])).to.equal("0 50 90 40");
		expect(grid.AbsoluteContentSize).to.equal(new Vector2(290, 90));
	});

	it("grows an automatic size round its list, as the list changes", () => {
		const column = frame(px(100, 10));
		column.AutomaticSize = Enum.AutomaticSize.Y;
		make("UIListLayout", { Padding: new UDim(0, 5) }, column);
		const first = frame(px(50, 30), column);
		frame(px(50, 30), column);
		expect(boxOf(column)).to.equal("0 0 100 65");
		first.Destroy();
		expect(boxOf(column)).to.equal("0 0 100 30");
	});

	it("scrolls no further than the canvas goes", () => {
		const window = make("ScrollingFrame", { Size: px(100, 100), CanvasSize: px(0, 250) }, panel);
		const child = frame(px(50, 50), window);
		task.wait();
		window.CanvasPosition = new Vector2(0, 1000);
		expect(boxOf(child)).to.equal("0 -150 50 50");
	});

	it("scrolls a scaled, automatic canvas just to the end of its list", () => {
		make("UIScale", { Scale: 2 }, panel);
		const automatic = { CanvasSize: new UDim2(), AutomaticCanvasSize: Enum.AutomaticSize.Y };
		const window = make("ScrollingFrame", { Size: px(100, 100), ...automatic }, panel);
		make("UIListLayout", {}, window);
		const child = frame(px(50, 250), window);
		task.wait();
		window.CanvasPosition = new Vector2(0, 1000);
		expect(boxOf(child)).to.equal("0 -300 100 500");
		expect(window.CanvasPosition.Y).to.equal(300);
	});

	it("signals a new AbsoluteSize when an ancestor is resized", () => {
		const child = frame(UDim2.fromScale(0.5, 0.5));
		const widths = new Array<number>();
		task.wait();
		child.GetPropertyChangedSignal("AbsoluteSize").Connect(() => widths.push(child.AbsoluteSize.X));
		panel.Size = px(100, 100);
		task.wait(0.1);
		expect(widths.join()).to.equal("50");
	});

	it("casts a ray back through the pixel that a point is seen at", () => {
		const camera = Workspace.CurrentCamera!;
		const point = camera.CFrame.PointToWorldSpace(new Vector3(2, 1, -10));
		const [seen, isOnScreen] = camera.WorldToScreenPoint(point);
		const { Direction: direction } = camera.ScreenPointToRay(seen.X, seen.Y);
		expect(isOnScreen).to.equal(true);
		expect(seen.Z).to.be.near(10, 0.01);
		expect(direction.Dot(point.sub(camera.CFrame.Position).Unit)).to.be.near(1, 1e-4);
		expect(camera.WorldToViewportPoint(point)[0].Y - seen.Y).to.be.near(GuiService.GetGuiInset()[0].Y, 0.01);
	});
};
