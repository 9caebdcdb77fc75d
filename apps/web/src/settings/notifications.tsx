import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { Row } from './layout.tsx';

const STATES = { granted: 'Allowed in this browser', denied: 'Blocked in this browser' };

export function NotificationsRow(): ReactNode {
  const [permission, setPermission] = useState(globalThis.Notification?.permission ?? 'denied');
  return (
    <Row
      label="Desktop notifications"
      hint="For a limit or a nearly full context, while this page is in the background."
    >
      {permission === 'default' ? (
        <Button onClick={() => Notification.requestPermission().then(setPermission)}>Allow notifications</Button>
      ) : (
        <span className="text-muted">{STATES[permission]}</span>
      )}
    </Row>
  );
}
