import type { Context } from "../core/Context";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { nodeOf } from "../instances/nodeOf";
import { type Box, isEmpty, type Pixel } from "./box";
import { insetArea } from "./devices";
import { showingBoxOf } from "./drawn";
import { selectableOn } from "./navigation";
import { deviceOf, guiArea, playerGuiOf, viewportArea } from "./screen";
import { scrollIntoView } from "./scrolling";
import { sortedBy } from "./tree";

const previousOf = stateOf((_: Context): { node?: Node } => ({}));

export function selectedOn(context: Context): Node | undefined {
	return context.service("GuiService").ref("SelectedObject");
}

export function setSelected(context: Context, object: Instance | undefined): void {
	context.service("GuiService").set("SelectedObject", object);
}

/** Selects the object under `parent` that is on screen and has the lowest SelectionOrder. */
export function selectFirstIn(parent: Node): void {
	const candidates = selectableOn(parent.context).filter(
		(drawn) => drawn.node.isDescendantOf(parent) && !isEmpty(showingBoxOf(drawn)),
	);
	const first = sortedBy(candidates, ({ object }) => object.SelectionOrder).shift();
	if (first !== undefined) setSelected(parent.context, first.object);
}

function announceSelection(service: Node): void {
	const previous = previousOf(service.context);
	const [from, to] = [previous.node, service.ref("SelectedObject")];
	previous.node = to;
	if (to !== undefined) scrollIntoView(to);
	from?.fire("SelectionLost");
	to?.fire("SelectionGained");

	const told = new Set<Node>();
	const bubble = (node: Node | undefined) => {
		if (node === undefined || told.has(node)) return;
		told.add(node);
		node.fire("SelectionChanged", node === to, from?.instance, to?.instance);
		bubble(node.parent);
	};
	bubble(from);
	bubble(to);
}

function asRect({ x, y, width, height }: Box, origin: Pixel): Rect {
	return new Rect(x - origin.x, y - origin.y, x - origin.x + width, y - origin.y + height);
}

defineClass("GuiService", {
	events: ["MenuOpened", "MenuClosed"],
	defaults: {
		MenuIsOpen: false,
		PreferredTransparency: 1,
		TouchControlsEnabled: true,
		AutoSelectGuiEnabled: true,
		GuiNavigationEnabled: true,
	},
	derived: {
		ReducedMotionEnabled: { get: ({ context }) => context.joinOptions.reducedMotion ?? false },
		PreferredTextSize: { get: ({ context }) => Enum.PreferredTextSize[context.joinOptions.textSize ?? "Medium"] },
		ViewportDisplaySize: { get: ({ context }) => Enum.DisplaySize[deviceOf(context).display] },
		TopbarInset: {
			get: ({ context }) => asRect(insetArea(deviceOf(context), "TopbarSafeInsets"), viewportArea(context)),
		},
	},
	beforeWrite: {
		SelectedObject: (service, object: Instance | undefined) => {
			const playerGui = playerGuiOf(service.context);
			if (object === undefined || (object.IsA("GuiObject") && playerGui?.IsAncestorOf(object))) return object;
			service.context.warn(`GuiService.SelectedObject must be a GuiObject in PlayerGui: ${object.GetFullName()}`);
			return service.get("SelectedObject");
		},
	},
	onChange: { SelectedObject: announceSelection },
	methods: {
		GetGuiInset: ({ context }) => $tuple(new Vector2(0, guiArea(context).y), Vector2.zero),
		GetInsetArea: ({ context }, insets: Enum.ScreenInsets) =>
			asRect(insetArea(deviceOf(context), insets.Name), guiArea(context)),
		IsTenFootInterface: ({ context }) => deviceOf(context).display === "Large",
		Select: (_, parent: Instance) => selectFirstIn(nodeOf(parent)),
	},
});

defineClass("GuiBase2d", { events: ["SelectionChanged"] });
defineClass("GuiObject", {
	events: ["SelectionGained", "SelectionLost"],
	onExit: (node) => {
		if (previousOf(node.context).node === node && !node.inGame) setSelected(node.context, undefined);
	},
});
