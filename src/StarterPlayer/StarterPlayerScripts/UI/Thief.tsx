import React from "@rbxts/react";
import { playCue } from "client/Controllers/AudioController";
import { tr } from "client/State/language";
import { bench } from "client/State/player";
import { Thief as ThiefRules } from "shared/Config/Customers";
import { orderText } from "shared/Locale/screens";
import { stopThief } from "./actions";
import { useAtom, useDelay, usePop } from "./hooks";
import { customerIcons } from "./icons";
import { Box, Button, Countdown, Icon, Label, Layer, less, Modal, Panel, pin, px, wide } from "./kit";
import { Depth, Palette } from "./theme";

function Warning(): React.Element {
	return (
		<Layer name="ThiefWarning" depth={Depth.screen}>
			<Panel size={px(330, 52)} {...pin("bottomRight", -16, -20)} radius="round">
				<Icon emoji={customerIcons.thief} size={34} {...pin("left", 12)} />
				<Label text={tr(orderText.thiefGrab)} textSize="key" size={less(64, 0)} position={px(50, 0)} />
			</Panel>
		</Layer>
	);
}

function Chase({ since }: { readonly since: number }): React.Element {
	useDelay(0, () => playCue("alarm"));
	// There is nowhere to back out to, so the back key shouts too.
	return (
		<Modal name="Thief" dim={0} onBack={stopThief}>
			<Box size={px(270, 96)} {...pin("bottomRight", -16, -14)} scale={usePop()}>
				<Countdown
					since={since}
					seconds={ThiefRules.chaseSec}
					color={Palette.guide}
					size={wide(12, 60)}
					{...pin("top")}
				/>
				<Button name="StopThief" color={Palette.pink} size={wide(74)} {...pin("bottom")} onPress={stopThief}>
					<Icon emoji="🚨" size={36} {...pin("left", 14)} />
					<Label text={tr(orderText.stopThief)} textSize="title" size={less(62, 0)} position={px(52, 0)} />
				</Button>
			</Box>
		</Modal>
	);
}

export function Thief(): React.Element {
	const status = useAtom(() => bench()?.status);
	return status?.state === "THIEF_RUN" ? <Chase since={status.since} /> : <Warning />;
}
