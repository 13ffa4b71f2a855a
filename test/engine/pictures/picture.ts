import type { Context } from "../core/Context";
import { raise } from "../core/errors";
import { boxOf, drawnOn } from "../gui/drawn";
import { isPressable } from "../gui/hit";
import { deviceOf, playerGuiOf } from "../gui/screen";
import { drawnSizeOf, isText } from "../gui/text";
import { host, type LuneInstance } from "../host";
import { Exporter } from "../instances/Exporter";
import type { Node } from "../instances/Node";
import { nodeOf } from "../instances/nodeOf";
import { cameraOf } from "../space/projection";
import { pathOf } from "./flaws";
import { buildOverlay } from "./overlay";
import { revealIfInSight } from "./worldGuis";

export interface PictureOptions {
	/** A camera of the picture's own, in place of the player's. */
	readonly camera?: CFrame;
	readonly fieldOfView?: number;
	/** Default "all". With "layout", the screens are measured and nothing is drawn. */
	readonly show?: "all" | "world" | "layout";
}

/** The renderer's half, in tools/renderer, takes what it finds here. */
const PENDING = "build/shots/pending";

/** Exports instances as this player sees them. Each button's name gets a number, by which the renderer reports it. */
class ViewExporter extends Exporter {
	public constructor(
		include: (node: Node) => boolean,
		private readonly buttons: readonly Node[],
		private readonly eye: Vector3 | undefined,
	) {
		super(include);
	}

	public override into(node: Node, target: LuneInstance): LuneInstance {
		super.into(node, target);
		if (isText(node.instance)) target.TextSize = drawnSizeOf(node.instance);
		if (this.eye && node.isA("SurfaceGui")) revealIfInSight(node, target, this.eye);
		if (node.isA("BasePart")) {
			const { Transparency: own, LocalTransparencyModifier: modifier } = node.as<BasePart>();
			if (modifier > 0) target.Transparency = 1 - (1 - own) * (1 - modifier);
		} else if (this.buttons.includes(node))
			target.Name = "%s #%04d".format(node.name(), this.buttons.indexOf(node));
		return target;
	}
}

export function takePicture(context: Context, name: string, options: PictureOptions = {}): void {
	if (name.match("^%w[%w_%-%. ]*$")[0] === undefined)
		raise(`"${name}" is no name for a picture: use letters and digits`);
	const { show = "all" } = options;
	const buttons = drawnOn(context).filter(
		(drawn) => show !== "world" && drawn.root.isA("ScreenGui") && isPressable(drawn),
	);
	const camera = cameraOf(context);
	const frame = options.camera ?? camera.CFrame;
	const isLeftOut = (node: Node) =>
		node.instance === camera ||
		node.isA("Terrain") ||
		node.isA("LuaSourceContainer") ||
		// The renderer lets even an invisible part hide the world GUIs behind it.
		(node.isA("BasePart") &&
			node.as<BasePart>().LocalTransparencyModifier === 1 &&
			!node.children.some((child) => !child.isA("DataModelMesh"))) ||
		(show === "world" && node.isA("ScreenGui"));
	const exporter = new ViewExporter(
		(node) => !isLeftOut(node),
		buttons.map(({ node }) => node),
		show === "layout" ? undefined : frame.Position,
	);

	const place = host.roblox.Instance.new("DataModel");
	const serviceIn = (service: keyof Services) =>
		(place as unknown as DataModel).GetService(service) as unknown as LuneInstance;
	exporter.children(nodeOf(playerGuiOf(context)), serviceIn("StarterGui"));
	if (show === "all") exporter.tree(buildOverlay(context)).Parent = serviceIn("StarterGui");
	if (show !== "layout") {
		const workspace = serviceIn("Workspace");
		const view = host.roblox.Instance.new("Camera");
		view.CFrame = frame;
		view.FieldOfView = options.fieldOfView ?? camera.FieldOfView;
		view.Parent = workspace;
		workspace.CurrentCamera = view;
		exporter.children(nodeOf(camera), workspace);
		exporter.children(context.service("Workspace"), workspace);
		exporter.into(context.service("Lighting"), serviceIn("Lighting"));
	}
	exporter.finish();

	const { width, height } = deviceOf(context);
	const manifest = {
		device: context.joinOptions.device ?? "laptop",
		width,
		height,
		draw: show !== "layout",
		buttons: buttons.map((button) => ({ path: pathOf(button), ...boxOf(button) })),
	};
	host.fs.writeDir(PENDING);
	host.fs.writeFile(`${PENDING}/${name}.rbxl`, host.roblox.serializePlace(place));
	host.fs.writeFile(`${PENDING}/${name}.json`, host.serde.encode("json", manifest));
}
