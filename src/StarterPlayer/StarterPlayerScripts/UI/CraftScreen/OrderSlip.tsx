import React from "@rbxts/react";
import { shownJob, stepChoice } from "client/State/craft";
import { tr } from "client/State/language";
import type { StepId } from "shared/Config/Steps";
import { benchText } from "shared/Locale/bench";
import { deviceNames } from "shared/Locale/materials";
import { nextStep } from "shared/Rules/craft";
import { meetsWish, type WishKind, wishesOf } from "shared/Rules/orders";
import type { BenchJob, OrderRequest } from "shared/Types";
import { nameOf } from "../customers";
import { useAtom } from "../hooks";
import { customerIcons, deviceIcons } from "../icons";
import { Icon, Label, less, Panel, px, wide, WishChip } from "../kit";
import { COLUMN, MARGIN, PANEL_TOP } from "./layout";

const HEADER = 38;
const ROW = 33;
const PADDING = 5;

const STEP_OF_WISH: Readonly<Record<WishKind, StepId>> = {
	shape: "shape",
	baseColor: "paint",
	finish: "glossy",
	pattern: "pattern",
	patternColor: "pattern",
	sticker: "sticker",
};

/** A wish is ticked as soon as it is picked. A blank case's shape and colour count for nothing. */
function isMet(request: OrderRequest, kind: WishKind): boolean {
	const job = shownJob();
	if (!job) return false;
	if (job.steps.indexOf(STEP_OF_WISH[kind]) < job.doneSteps) return meetsWish(job.recipe, request, kind);
	if (STEP_OF_WISH[kind] !== nextStep(job)) return false;
	const { shape, color, pattern, stickers = [] } = stepChoice();
	if (kind === "sticker") return stickers.some(({ id }) => id === request.sticker);
	return { shape, baseColor: color, pattern, patternColor: color, finish: undefined }[kind] === request[kind];
}

function Wish(props: { readonly request: OrderRequest; readonly kind: WishKind; readonly row: number }): React.Element {
	const { request, kind, row } = props;
	const met = useAtom(() => isMet(request, kind), [request[kind]]);
	return (
		<WishChip request={request} kind={kind} isMet={met} size={wide(ROW - 3)} position={px(0, HEADER + row * ROW)} />
	);
}

/** The order beside the case, ticking off what matches. */
export function OrderSlip({ job: { order, recipe } }: { readonly job: BenchJob }): React.Element {
	const wishes = order ? wishesOf(order.request) : [];
	const height = HEADER + math.max(1, wishes.size()) * ROW + 2 * PADDING - 3;
	return (
		<Panel key="OrderSlip" size={px(COLUMN, height)} position={px(MARGIN, PANEL_TOP)} padding={PADDING}>
			<Icon
				emoji={order ? customerIcons[order.customerType] : deviceIcons[recipe.device]}
				size={28}
				position={px(2, 3)}
			/>
			<Label
				text={order ? nameOf(order) : tr(benchText.freestyle)}
				textSize={order && order.customerType !== "normal" ? "small" : "key"}
				font="title"
				align="Left"
				size={wide(19, 36)}
				position={px(36, 0)}
			/>
			<Label
				text={tr(deviceNames[recipe.device])}
				textSize="small"
				align="Left"
				size={wide(16, 36)}
				position={px(36, 19)}
			/>
			{order && wishes.map((kind, row) => <Wish key={kind} request={order.request} kind={kind} row={row} />)}
			{wishes.isEmpty() && (
				<Label text={tr(benchText.anything)} textSize="small" size={less(0, HEADER)} position={px(0, HEADER)} />
			)}
		</Panel>
	);
}
