import React, { useEffect } from "@rbxts/react";
import { playCue } from "client/Controllers/AudioController";
import { type Toast, toasts } from "client/State/toasts";
import { useAtom } from "./hooks";
import { Headline, Icon, Label, less, Panel, pin, px } from "./kit";
import { Depth, Palette, tint } from "./theme";

const ROW_GAP = 12;

function Line({ toast, row }: { readonly toast: Toast; readonly row: number }): React.Element {
	useEffect(() => {
		if (toast.isRefusal) playCue("denied");
	}, []);
	return (
		<Panel
			position={new UDim2(0, 0, row, row * ROW_GAP)}
			color={toast.isRefusal ? tint(Palette.pink) : Palette.white}
			radius="round"
		>
			<Icon emoji={toast.icon} size={22} {...pin("left", 10)} />
			<Label text={toast.text} textSize="small" size={less(48, 0)} position={px(36, 0)} />
		</Panel>
	);
}

export function Toasts(): React.Element {
	return (
		<Headline name="Toasts" depth={Depth.toast}>
			{useAtom(toasts).map((toast, row) => (
				<Line key={`Toast${toast.id}`} toast={toast} row={row} />
			))}
		</Headline>
	);
}
