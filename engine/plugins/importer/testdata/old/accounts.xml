<?xml version="1.0" encoding="utf-8"?>
<accounts count="8">
  <account>
    <username>Plain</username>
    <password>secret</password>
    <accessLevel>CoOwner</accessLevel>
    <totalCurrency>1.000000123</totalCurrency>
    <chars>
      <char index="0">77</char>
    </chars>
  </account>
  <account>
    <username>Mdfive</username>
    <cryptPassword>5E-BE-22-94-EC-D0-E0-F0-8E-AB-76-90-D2-A6-EE-69</cryptPassword>
    <accessLevel>Spawner</accessLevel>
  </account>
  <account>
    <username>ShaOne</username>
    <newCryptPassword>4E-C2-A9-BE-85-0C-A1-43-75-05-C5-57-92-1E-8B-9A-2C-12-FB-7A</newCryptPassword>
    <accessLevel>VIP</accessLevel>
  </account>
  <account>
    <username>Jörg</username>
    <newSecureCryptPassword>6B-0F-4B-B9-81-25-5A-34-92-56-1B-CE-E7-35-DB-3F-11-6F-3C-A8-7E-48-AC-58-FF-72-82-35-ED-2E-EF-19-FF-E7-15-39-78-8E-30-AD-6F-1E-8E-3F-11-45-98-52-11-93-5B-C0-F1-92-89-B7-11-C1-DA-BD-41-6A-90-38</newSecureCryptPassword>
    <accessLevel>GameMaster</accessLevel>
  </account>
  <account>
    <username>Other</username>
    <newCryptPassword>26-8C-F3-7E-44-77-35-E1-4C-A1-D4-79-B2-8B-52-AD-E3-AA-84-CF</newCryptPassword>
  </account>
  <account>
    <username>Banned</username>
    <password>secret</password>
    <flags>3</flags>
    <tags>
      <tag name="BanTime">2020-01-01T00:00:00Z</tag>
      <tag name="BanDuration">Infinite</tag>
    </tags>
  </account>
  <account>
    <username>Suspended</username>
    <password>secret</password>
    <flags>3</flags>
    <tags>
      <tag name="BanTime">2025-01-01T07:00:00.1234567-05:00</tag>
      <tag name="BanDuration">2.00:00:00</tag>
    </tags>
  </account>
  <account>
    <username>Forgiven</username>
    <password>secret</password>
    <flags>3</flags>
    <tags>
      <tag name="BanTime">2020-01-01T00:00:00Z</tag>
      <tag name="BanDuration">7.00:00:00</tag>
    </tags>
  </account>
</accounts>
